# Spanish. Model-made from en.ftl; no person has reviewed it.

## The language

language-name = Español
number-group = {"\u00A0"}
number-point = ,

## Rules

kind-numbers = Números
kind-words = Palabras
symbols = { $kind ->
    [words] { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
   *[numbers] { $count ->
        [one] { $count } cifra
       *[other] { $count } cifras
    }
}
rule-repeats = se puede repetir
rule-no-repeats = sin repetir
rule-leading-zero = puede empezar por 0
rule-no-leading-zero = sin 0 inicial
rule-hard = modo difícil
rule-adversary = adversario, sin puntos
rule-language =
    { $language ->
        [es] palabras en español
        [ru] palabras en ruso
        [ko] palabras en coreano
        [ja] palabras en japonés
       *[en] palabras en inglés
    }
symbols-jamo = { $count } jamo
jamo-examples = Palabras de esa longitud: { $words }. ㅐ y ㄲ cuentan como dos.
bulls = { $count ->
    [one] { $count } toro
   *[other] { $count } toros
}
cows = { $count ->
    [one] { $count } vaca
   *[other] { $count } vacas
}
score = { $bulls } y { $cows }
score-short = { $bulls }T { $cows }V
legend-bull = Toro: { $kind ->
        [words] letra correcta
       *[numbers] cifra correcta
    } en su lugar
legend-cow = Vaca: { $kind ->
        [words] letra correcta
       *[numbers] cifra correcta
    } en otro lugar
legend-counts = El resultado dice cuántas, nunca qué { $kind ->
    [words] letras
   *[numbers] cifras
}.

## The board

board-title-solo = { $kind } · partida de { $name }
board-title-channel = { $kind } · partida del canal
board-opening = Ya tengo { $kind ->
        [words] una palabra secreta.
       *[numbers] un número secreto.
    }
board-opening-daily = Hoy todos tienen el mismo secreto. Solo se juega una vez.
board-opening-extra-word = Ya jugaste la palabra de esta fecha en otro idioma. Esta cuenta en la liga de aquí, pero no da puntos ⭐.
board-opening-adversary = No he elegido un secreto. Cada intento recibe el resultado válido que menos te ayude, hasta que solo quede un secreto.
board-title-hosted = { $kind } · organiza { $name }
board-title-race = { $kind } · carrera de { $name }
board-opening-hosted = { $name } ha elegido un secreto. Los demás pueden intentar adivinarlo.
board-opening-list = He elegido una palabra de esta lista. Vale cualquier combinación de letras.
board-how-to-guess = Pulsa **Adivinar** o escribe `/moo guess`.
board-open-to-all = Cualquiera puede participar.
board-guesses = Intentos { $first }–{ $last } de { $total }
board-duds = Descartes: { $symbols }
notes-out = Fuera: { $symbols }
notes-in = Dentro: { $symbols }
notes-pinned = Fijados: { $symbols }
notes-how = Toca una vez para ❌ fuera y dos para ✅ dentro. Las notas son gratis y nunca las compruebo.
notes-legend = 🚫 Los descartes se marcan solos y no se pueden cambiar.
keypad-see-board = El tablero del duelo muestra a quién le toca.
notes-no-letters = Haz un intento y luego podrás marcar sus letras.
notes-choose-place = ¿Qué lugar, contando desde la izquierda?
notes-choose-symbol = ¿Qué va en el lugar { $place }?
keypad-how = No se juega nada hasta que pulses Enviar.
keypad-full = No cabe el { $symbol }. Pulsa Enviar o ⌫.
keypad-repeated = El { $symbol } ya está, y en esta partida no se puede repetir.
board-attempts-left = { $count ->
    [one] ¡Último intento!
   *[other] Quedan { $count } intentos
}
board-won = { $guesses ->
    [one] ¡Resuelto al primer intento!
   *[other] ¡Resuelto en { $guesses } intentos!
}
board-found-by = { $name } lo adivinó.
board-lost = Se acabaron los intentos
board-given-up = Partida abandonada
board-abandoned = Terminó tras { $days } días sin actividad
board-out-of-time = Se acabó el tiempo
board-called-off = Partida cancelada
board-sealed = El secreto se revelará cuando todos terminen.
board-secret = El secreto era { $secret }.
board-meaning = Significado: { $meaning }
board-points = { $points ->
    [one] +{ $points } punto
   *[other] +{ $points } puntos
}
board-under-par = bajo par ({ $par })
board-over-par = el par es { $par }
board-more-helpers = { $count ->
    [one] +{ $points } para { $count } persona más
   *[other] +{ $points } por cabeza para { $count } personas más
}
already-running = { $mode ->
    [channel] Este canal ya tiene una partida: aquí está.
   *[solo] Ya tienes una partida aquí: es esta. Para empezar otra, termínala o ríndete.
}
last-board = Aquí no hay ninguna partida en curso. Esta fue la última.
unknown-player = Alguien

## Buttons and forms

button-guess = Adivinar
button-keypad = Teclado
button-notes = Notas
button-enter = Enviar
button-pin = Fijar…
button-place = Lugar { $place }
button-clear = Borrar
button-more-letters = Más letras
button-own-secret = Mi secreto
button-use-form = Usar el formulario
button-give-up = Rendirme…
button-confirm-give-up = Sí, me rindo
button-keep-playing = Seguir jugando
button-play-again = Jugar otra vez
button-hint = Pista
button-new-hint = Dime algo nuevo
button-try-without = Probar sin él
button-assist-on = Asistente: sí
button-assist = Asistente
button-suggest = Sugerencia
button-meaning = Ver el significado
button-mark = Apuntar en Notas
button-next-step = Dime más
button-priced = { $label } (−{ $percent }%)
button-priced-in-guesses = { $label } (+{ $guesses } intentos)
button-next-puzzle = Siguiente
button-more-puzzles = Más acertijos
button-review = Repasar
button-each-guess = Intento a intento
button-thats-it = ¡Ese es!
button-none-of-these = Ninguno de estos
button-undo = Deshacer
button-reveal = Decir mi número
button-resume = Volver al intento { $number }
button-earlier = Anteriores
button-later = Siguientes
button-help = Cómo se juega
button-start-numbers = Jugar con números
button-start-words = Jugar con palabras
button-start-together = Jugar con el canal
button-leaderboard = Clasificación
button-answer = Responder
button-share = Compartir
button-begin-logic = Arrancar el reloj
button-friends = Partidas de amigos
button-duel = Retar a { $name }
button-day-before = Día anterior
button-day-after = Día siguiente
button-post-here = Publicar aquí a diario
button-server-settings = Ajustes del servidor
button-stop-post = Detener la publicación
button-mention = Mencionar a quienes jugaron ayer
button-allow-swearing = Permitir palabrotas
button-block-swearing = Bloquear palabrotas
button-no-mentions = Dejar de mencionarlos
button-post-at = Publicar aquí a las { $time }
button-remind-me = Recuérdamelo
button-stop-reminders = No avisarme más
button-shift-hours = { $hours } h
button-hide-guesses = Ocultar mis intentos
button-standings = Resultados de hoy
button-play-today = Jugar el reto diario
button-host = Organizar partida
button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-set-secret = Elegir secreto
button-draw-secret = Que elija Moo
button-resign = Abandonar…
button-rematch = Revancha
button-all-guesses = Intentos de { $name }
button-join = Unirme
button-leave = Salir
button-start-race = Empezar
button-own-board = Mi tablero
button-race-again = Nueva carrera
button-export = Exportar
button-hide-me = Ocultarme en tablas
button-show-me = Mostrarme en tablas
button-delete = Eliminar…
button-cancel = Cancelar
button-invite = Añadir a Moo al servidor
button-confirm-delete = Sí, eliminar
button-confirm-remove = Sí, quitar
button-confirm-replace = Sí, reemplazar
button-confirm-season = Sí, empezar
button-end = Terminar: { $game }
button-allow-everywhere = Permitir en todos
button-previous = Anterior
button-next = Siguiente
form-title = Intento { $number }
form-label = Tu intento: { $symbols }
form-last = Anterior: { $guess }, { $score }
form-host-title = Organizar una partida
form-duel-title = Un secreto para tu rival
form-secret-label = { $kind ->
    [numbers] Tu número secreto
    [words] Tu palabra secreta
   *[any] Tu secreto: número o palabra
}
form-host-placeholder = Nadie más lo verá hasta que termine la partida
give-up-question = { $mode ->
    [hosted] ¿Terminar esta partida para todo el canal? Todos verán el secreto.
    [daily] ¿Te rindes en este reto diario? Verás el secreto y no habrá segunda oportunidad.
    [duel] ¿Abandonas este duelo? Ganará tu rival.
    [race] ¿Abandonas esta carrera? Verás el secreto cuando termine.
    [channel] ¿Terminar esta partida para todo el canal? Todos verán el secreto.
   *[solo] ¿Te rindes? Verás el secreto y la partida contará como derrota.
}
give-up-done = Te rendiste. El secreto está en el tablero.
give-up-puzzle = ¿Te rindes? Verás la respuesta y cómo llegar a ella.
give-up-cancelled = Buena decisión. La partida sigue.
cancelled = No se cambió nada.
bad-secret = Eso no puede ser el secreto. { $cause }

## Refusals

refuse-length = { $kind ->
    [words] Las palabras tienen de { $least } a { $most } letras.
   *[numbers] Los números tienen de { $least } a { $most } cifras.
} Elige una longitud en ese rango.
refuse-length-jamo = Una partida en coreano tiene de { $least } a { $most } jamo; 사과 tiene 5.
refuse-attempts = Una partida puede tener de 1 a { $most } intentos.
refuse-leading-zero-in-words = El cero inicial es solo para partidas de números. Quita esa opción o juega con números.
refuse-private-channel-game = Una partida del canal es para todos, así que no puede ser privada. Elige `mode:channel` o `private:True`, pero no ambos.
refuse-cannot-share = Aquí Discord solo te muestra mis respuestas a ti, así que los demás no lo verían. Juega en solitario o pide a un administrador que añada a Moo al servidor o active el permiso «Usar aplicaciones externas».
refuse-too-long = Es demasiado largo para un intento: el límite es de { $most } caracteres.
refuse-unreadable = El símbolo { $symbol } no vale en un intento. Usa { $kind ->
        [any] solo letras.
        [words] las letras del alfabeto inglés, de la A a la Z.
       *[numbers] las cifras del 0 al 9.
    }
refuse-wrong-symbol = { $kind ->
    [words] Esta partida se juega con letras, y { $symbol } es una cifra.
   *[numbers] Esta partida se juega con cifras, y { $symbol } es una letra.
}
refuse-foreign-letter =
    Esta partida se juega en { $language ->
        [es] español
        [ru] ruso
        [ko] hangul
        [ja] kana
       *[en] inglés
    }, que no tiene { $symbol }.
refuse-language-of-numbers = El idioma es para partidas de palabras. Quita `game` o `language`.
refuse-already-begun = Esta partida ya ha empezado. Para la siguiente, elige `language` en `/moo start`.
button-own-language = Jugar con palabras en español
refuse-wrong-length = El secreto tiene { $wanted }, y eso tiene { $got }.
refuse-repeated = { $symbol } aparece más de una vez, y en esta partida no se puede repetir.
refuse-leading-zero = En esta partida el número no puede empezar por 0.
refuse-unknown-word = Esa palabra no está en mi lista. Esta partida es de { $words }.
refuse-already-played = { $guess } ya se jugó en el intento { $number }. Dio { $score }.
refuse-only-duds = { $guess } solo tiene descartes: nada de eso está en el secreto.
refuse-contradicts = Modo difícil: cada intento debe encajar con todos los resultados. En el intento { $number }, { $earlier } dio { $score }. Si el secreto fuera { $guess }, habría dado { $instead }.
refuse-free = No gastaste ningún intento.
refuse-no-game = { $mode ->
    [channel] No hay ninguna partida en curso en este canal. ¿Empezamos una?
   *[solo] No tienes ninguna partida en curso aquí. ¿Empezamos una?
}
refuse-over = { $outcome ->
    [won] Esa partida ya terminó: { $name } la resolvió con **{ $secret }**.
    [lost] En esa partida se acabaron los intentos. Era **{ $secret }**.
    [abandoned] Esa partida terminó tras { $days } días sin actividad. Era **{ $secret }**.
    [out_of_time] En esa partida se acabó el tiempo. Era **{ $secret }**.
    [called_off] Esa partida ya terminó. Era **{ $secret }**.
   *[given_up] Esa partida se abandonó. Era **{ $secret }**.
} ¿Empezamos otra?
refuse-gone = Ya no tengo esa partida. ¿Empezamos una nueva?
refuse-not-your-game = Esa partida es de { $name }. ¿Quieres empezar la tuya?
refuse-not-idle-yet = Por ahora solo pueden darla por perdida { $name }, que empezó la partida, o un moderador. Si nadie juega, cualquiera podrá hacerlo { $when }.
refuse-stats-outside-server = Fuera de un servidor solo muestro tus propias estadísticas. Pídelo en un servidor que compartas con esa persona.
refuse-unknown = Ese botón o comando es de otra versión de Moo. No ha cambiado nada. `/moo board` muestra tu partida y `/moo today`, los retos del día.
refuse-nothing-to-review = Aquí no hay ninguna partida terminada que repasar. ¿Terminas una o empezamos otra?
refuse-moved-on = Hubo otro intento mientras tanto, así que no di la pista y no costó nada. Vuelve a pedirla si aún la quieres.
refuse-bystander = Una pista les cuesta puntos a todos en esta partida, así que haz un intento primero.
refuse-coach-busy = El entrenador está ocupado con otros jugadores. No te costó nada; prueba de nuevo en un momento.
refuse-no-assist = El asistente no está activo en esta partida. Es para partidas en solitario y para el número y la palabra del día, si se permiten pistas.
refuse-not-your-number = Solo puede responder quien pensó este número. Ponme a prueba con `/moo crack`.
refuse-no-company = Para eso hacen falta más jugadores: pruébalo en un servidor o en un grupo. Aquí puedes jugar contra mí con `/moo duel`.
refuse-wrong-channel = En este servidor se juega en { $channels }
refuse-channel-is-taken = Este canal ya tiene una partida. Organiza la tuya cuando termine, o en otro canal.
refuse-no-lists = Aquí no hay listas de palabras. Un administrador del servidor puede añadir una con `/moo-admin upload`.
refuse-no-such-list = No hay ninguna lista con ese nombre. Este servidor tiene: { $lists }
refuse-list-of-numbers = Las listas son para partidas de palabras. Quita `game` o `list`.
refuse-no-such-word = Ninguna palabra de esa lista cumple esas opciones. Prueba sin `length` ni `repeats`.
refuse-open-daily = Tu reto diario sigue abierto. Para jugarlo aquí, ábrelo primero.
refuse-daily-is-spent = Ya jugaste el reto de hoy antes de borrar tus datos. Mañana habrá otro.
refuse-which-game = ¿A qué partida te refieres? No se jugó nada.
refuse-duel-over = Ese duelo ya terminó. `/moo board` muestra cómo acabó.
refuse-forfeited = Se te acabó el tiempo y perdiste tu último duelo aquí. `/moo board` lo muestra.
refuse-sealed = Tú ya terminaste. El secreto se revelará cuando terminen todos.
refuse-not-your-turn = Todavía no es tu turno.
refuse-knows-the-secret = Tú elegiste este secreto, así que puedes mirar o terminar la partida, pero no adivinar.
refuse-paused = Dales una oportunidad a los demás: podrás volver a intentarlo { $when }.
refuse-too-late = Demasiado tarde: la situación ya cambió. `/moo board` muestra cómo va.
refuse-not-started = El juego aún no ha empezado. `/moo board` muestra qué falta.
refuse-stranger = No participas en esta partida. Empieza la tuya con `/moo duel` o `/moo race`.
refuse-already-in = Ya estás en esta carrera.
refuse-own-challenge = No puedes ser tu propio rival. Para jugar contra mí, usa `/moo duel` y elige un nivel en `strength`.
refuse-secret-is-set = Tu secreto está listo. Ahora le toca a tu rival elegir el suyo.
refuse-race-full = Esta carrera está completa: ya tiene { $most } jugadores.
refuse-not-leader = Solo la primera persona de la lista, o un moderador, puede iniciar la carrera.
refuse-too-few = Una carrera necesita dos jugadores. Espera a que se una alguien.
refuse-obscure = El secreto de un duelo debe ser una palabra común, y no un plural ni otra forma flexionada.
refuse-blocked = Esa palabra no se permite aquí.
refuse-unwelcome = Esa palabra no se permite aquí. No se ha jugado ni cambiado nada.
refuse-hint-spent = Una pista les cuesta puntos a todos, así que hay una por jugador y partida. Ya usaste la tuya.
refuse-too-few-attempts = En este servidor una partida del canal tiene al menos { $count } intentos. Para menos, juega en solitario.
refuse-too-many-challenges = Tus últimos desafíos no se jugaron. Espera unos minutos antes del siguiente.
refuse-too-many-give-ups = Acabas de rendirte en varias partidas. Espera unos minutos o juega en solitario.
refuse-banned = Un administrador te ha vetado el uso de Moo en este servidor. Aún puedes jugar conmigo por MD y usar `/moo privacy` aquí.
refuse-opponent-is-banned = Esa persona no puede jugar en este servidor.
refuse-bans-self = No puedes vetar tu propia cuenta.
refuse-not-banned = Ese jugador no está vetado.
refuse-opponent-is-bot = Los otros bots no pueden jugar. Desafía a una persona, o a mí.
refuse-strength-of-person = `strength` es para los duelos contra mí. Quita `strength` u `opponent`.
refuse-in-another-duel = Ya tienes un duelo o un desafío en este canal. Puedes empezar otro en un hilo.
refuse-opponent-in-slow-duel = Esa persona tiene un duelo lento en este canal, y puede durar días. Puedes empezar otro en un hilo.
refuse-no-hints = En esta partida no hay pistas.
refuse-no-clues = Aún no hay nada en qué basarse: haz primero un intento. No te ha costado nada.
refuse-adversary-on-list = El adversario juega con los números y las palabras de Moo. Quita `adversary` o `list`.
refuse-no-review = El entrenador no repasa los acertijos lógicos.
refuse-only-in-servers = Esa clasificación solo existe en los servidores. Aquí, `/moo stats` muestra tus resultados.
refuse-hidden-player = Esa persona mantiene sus estadísticas en privado.
refuse-no-such-season = Esa temporada no existe. Este servidor va por la temporada { $count }.
refuse-not-admin = Para eso necesitas el permiso «Gestionar servidor».
refuse-pings-everyone = No menciono a todos. Elige un rol del que se pueda entrar y salir.
refuse-no-bot-user = Aquí no puedo publicar por mi cuenta: este servidor añadió mis comandos, pero no a mí. Añádeme con el botón y vuelve a intentarlo.
refuse-full = El límite es { $count }. Primero quita algún elemento.
refuse-channel-not-listed = Ese canal no está en la lista. Para que no se juegue en él, permite los canales donde sí quieras que se juegue.
refuse-not-a-word = Debe ser una sola palabra, de hasta { $count } letras.
refuse-list-name = El nombre de una lista debe incluir una letra o una cifra y tener { $count } caracteres como máximo.
refuse-list-changed = Esa lista cambió mientras tanto, así que no hice nada. `/moo-admin settings` muestra las listas.
refuse-uncertain = Perdí la conexión con mi base de datos al guardar, así que no sé si eso contó. Compruébalo en un momento con `/moo board`.
refuse-flood = ¡Con calma! Vas demasiado rápido, así que no hice nada. Prueba de nuevo en un segundo.
refuse-busy = Mi base de datos está ocupada o no responde, así que eso no se jugó. No se perdió nada; prueba de nuevo.
refuse-unwritable = Ahora mismo no puedo guardar, así que eso no se jugó. Tu partida sigue como estaba. Si esto continúa, avisa a quien aloja a Moo.
refuse-too-slow-for-form = Perdón, tardé demasiado en abrir el formulario. Pulsa otra vez.
refuse-fault = Perdón, tuve un fallo. `/moo board` muestra cómo va tu partida. Referencia para quien aloja a Moo: `{ $reference }`

## Help

help-title = Cómo jugar a Toros y vacas
help-intro = También se conoce como Picas y fijas. Yo elijo un secreto y puntúo cada intento.
help-bull = **Toro**: símbolo correcto en su lugar
help-cow = **Vaca**: símbolo correcto en otro lugar
help-goal = Ganas cuando todos son toros.
help-example = Si el secreto es { $secret }:
help-example-lesson = En 1648, el 4 es un toro y el 8 una vaca, pero solo te digo **cuántos**. 2357 no puntúa, así que sus cifras son **descartes**.
help-notes = Con palabras es igual. En **Notas** apuntas lo que deduces.
help-dailies = Cada día hay un número, una palabra y un reto de lógica, iguales para todos. Cada uno tiene su liga semanal.
help-page-friends = Con amigos
help-page-commands = Comandos
help-points = **Puntos.** Una victoria clásica da unos 100: más con reglas difíciles o menos intentos, y menos tras una pista.
help-par = El **par** son los intentos que hacen falta jugando con cuidado y con las mismas reglas. Como en el golf, mejor bajo par.
help-streak = Tu **racha** cuenta los días en que terminas un reto diario, ganes o pierdas. Se mantiene aunque faltes dos días seguidos.
help-settings = `/moo settings` tus preferencias
help-puzzle = `/moo puzzle` acertijos lógicos sin fin
help-today = `/moo today` cómo va hoy este servidor
help-cup = `/moo cup` un torneo que organiza un administrador
help-free = Un intento mal escrito o repetido no cuesta nada.
help-commands =
    `/moo start` longitud, modo difícil y más
    `/moo guess` o el botón **Adivinar**
    `/moo board` vuelve a mostrar tu partida
    `/moo hint` una pista a cambio de puntos
    `/moo review` aprende de tu última partida
    `/moo crack` yo adivino tu número
    `/moo giveup` revela el secreto
    `/moo stats` tus estadísticas
    `/moo leaderboard` los mejores del servidor
    `/moo privacy` qué guardo sobre ti
help-together =
    `/moo daily` el reto de hoy, para todos
    `/moo duel` contra alguien o contra mí
    `/moo race` muchos jugadores, un secreto
    `/moo host` tú eliges, el canal adivina

## Cups

cup-how =
    { $count ->
        [one] Una ronda
       *[other] { $count } rondas
    }, igual para todos. Juega en privado, a tu ritmo. Gana quien use menos intentos, y el tiempo desempata.
cup-lost-round = Una ronda perdida o sin jugar cuenta como { $count } intentos.
cup-with-penalty = { $guesses } + { $penalty } de penalización
cup-footer = Intentos de todas las rondas. Una perdida (✗) o sin jugar (–) cuenta como { $count }.
cup-round = Ronda { $number } de { $count }
cup-crowd = Jugadores: { $players } · han terminado: { $finished }
cup-opens = Empieza { $when }
cup-closes = Termina { $when }
cup-closed = Terminó { $when }
cup-secrets = Los secretos eran:
cup-sealed = Esa ronda ha terminado. El secreto se verá al cerrar el torneo.
cup-choose = ¿Qué torneo?
cup-already-on = Ya hay un torneo con ese nombre. Para crear otro, elige otro nombre.
cup-close-question = ¿Cerrar **{ $name }** ahora? Los resultados quedan como están y se muestran los secretos.
cup-call-off-question = ¿Cancelar **{ $name }**? No tendrá resultados ni ganador.
cup-export = Resultados de **{ $name }**. Jugadores: { $count }.
board-opening-cup = Todos en el torneo tienen este mismo secreto. El reloj ya corre.
give-up-cup = ¿Te rindes en esta ronda? Contará como perdida y podrás pasar a la siguiente.
stats-cups = Torneos
button-play-cup = Jugar
button-next-round = Siguiente ronda
button-cup-standings = Clasificación
button-close-cup = Cerrar ya…
button-call-off-cup = Cancelar torneo…
button-confirm-close-cup = Sí, cerrarlo
button-confirm-call-off-cup = Sí, cancelarlo
refuse-no-cup = Este servidor no tiene ningún torneo. Un administrador puede crearlo con `/moo-admin cup`.
refuse-cup-unfinished = La clasificación se abre cuando hayas jugado todas las rondas.
refuse-cup-is-spent = Empezaste este torneo antes de borrar tus datos, y no hay segunda oportunidad.
refuse-cup-name = El nombre de un torneo tiene de 1 a { $count } caracteres.
refuse-too-few-words = Cada ronda necesita su propia palabra, y en esa lista sirven { $count }.

## Stats and leaderboards

stats-title = Estadísticas de { $name }
stats-in-server = Los retos diarios cuentan en todas partes; lo demás, aquí.
stats-everywhere = Partidas en todos los servidores y MD
stats-empty = Aún no hay partidas terminadas.
stats-played = Jugadas **{ $played }** · ganadas **{ $won }** ({ $percent }%)
stats-points = Puntos **{ $points }**
stats-against-par = Promedio respecto al par **{ $average }**
stats-average = Promedio de intentos por victoria **{ $average }** · récord **{ $best }**
stats-distribution = Victorias por número de intentos
stats-dailies = Retos diarios
stats-best-streak = Mejor racha **{ $best }**
stats-won = ganadas: { $won } de { $played }
stats-unranked = Partidas sin puntos
stats-duels = Duelos
stats-progress = Progreso
stats-overview = Resumen
stats-fastest = Mejor tiempo **{ $time }**
stats-rating = Rating **{ $rating }**
stats-rivalry = contra { $name }: victorias { $won } · empates { $drawn } · derrotas { $lost }
measure-points = Puntos
measure-average = Promedio
measure-wins = Victorias
measure-streak = Racha
measure-rating = Rating
measure-daily = Liga diaria
measure-puzzles = Acertijos
period-week = Esta semana
period-month = Este mes
period-all = Histórico
period-season = Temporada { $season }
leaderboard-value = { $measure ->
    [wins] { $count ->
        [one] { $value } victoria
       *[other] { $value } victorias
    }
    [streak] { $count ->
        [one] { $value } día
       *[other] { $value } días
    }
    [points] { $value } pts
   *[average] { $value }
}
leaderboard-empty = Todavía no hay nadie en esta clasificación.
leaderboard-others = Otras clasificaciones
leaderboard-own-place = Estás en el puesto **{ $rank }** con { $value }.
leaderboard-unranked = { $measure ->
    [streak] Termina el `/moo daily` de hoy para entrar en esta clasificación.
    [rating] Juega un `/moo duel` contra alguien para entrar en esta clasificación.
   *[other] Gana una partida para entrar en esta clasificación.
}
leaderboard-hidden = No apareces en las tablas de clasificación. Puedes cambiarlo con `/moo privacy`.
leaderboard-unrated = { $count ->
    [one] Termina { $count } partida más en solitario para entrar en la clasificación.
   *[other] Termina { $count } partidas más en solitario para entrar en la clasificación.
}
leaderboard-resets = Se reinicia { $when }.
leaderboard-explain-average = Intentos por encima del par, que es lo que se necesita jugando con cuidado y con las mismas reglas. Cuanto menos, mejor. Una derrota cuenta como +{ $loss }, y una pista, como { $hint } intentos.
leaderboard-explain-wins = Partidas ganadas. Una victoria del canal cuenta para todos los que hicieron algún intento.
leaderboard-explain-streak = Días con un reto diario terminado. Faltar tres días seguidos corta la racha.
leaderboard-explain-rating = Duelos de todo tipo contra personas. Todos empiezan con 1500, y las revanchas en menos de una semana cuentan menos.
leaderboard-explain-daily = Un reto da 1 por jugar, 3 por resolverlo y hasta 6 si lo haces rápido. Cuentan tus seis mejores días de la semana.
leaderboard-explain-puzzles = Acertijos: difícil { $hard }, medio { $medium }, fácil { $easy }, menos un cuarto por pista. Los medios suman como mucho { $medium_cap }, y los fáciles { $easy_cap }.
leaderboard-no-puzzle = Resuelve un `/moo puzzle` para entrar en esta clasificación.

## The daily puzzles

daily-name = { $kind ->
    [words] Palabra del día
    [logic] Lógica del día
   *[numbers] Número del día
}
daily-short-name = { $kind ->
        [words] Palabra
        [logic] Lógica
       *[numbers] Número
    }
date = { $weekday ->
        [0] lunes
        [1] martes
        [2] miércoles
        [3] jueves
        [4] viernes
        [5] sábado
       *[6] domingo
    } { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
daily-next = Próximo reto: { $time }, { $when }
league-rank = **n.º { $rank }** esta semana
daily-unfinished = Empezaste este reto otro día, y cuenta para ese día. Termínalo o ríndete, y podrás jugar el de hoy.
daily-streak = Racha: { $days ->
        [one] **{ $days }** día
       *[other] **{ $days }** días
    }
streak-days = { $days ->
        [one] **{ $days }** día
       *[other] **{ $days }** días
    }
streak-notable-group = ¡La racha del grupo llega a { $days } días!
daily-totals = Resuelto por { $solved } de { $finished }
daily-own-place = Estás en el puesto **{ $rank }**.
daily-explain = Se clasifica por intentos; en el reto de lógica, por tiempo.
logic-task = Solo encaja un número. Respondes una vez.
logic-question = En el reto de lógica ves unos intentos puntuados, y solo un número encaja con todos. Tienes **una sola respuesta**, y el **reloj arranca** al abrirlo. Gana quien tarde menos.
logic-name = Acertijo lógico · { $level }
logic-level = { $level ->
       [easy] Fácil
       [hard] Difícil
      *[medium] Medio
    }
logic-points = +{ $points } puntos de acertijos
logic-one-answer = Solo puedes responder una vez
logic-solved = ¡Resuelto en { $time }!
logic-missed = Esta vez no
logic-solution = Cómo se resuelve
logic-next-level = Has resuelto los tres últimos sin pistas. ¿Subimos de nivel?
post-title = Los retos de hoy
post-intro = Un número, una palabra y un reto de lógica. Puedes jugar cada uno una vez.
card-streak = Racha del grupo: { $days ->
        [one] **{ $days }** día
       *[other] **{ $days }** días
    }
card-notable-streaks = Días seguidos: { $results }
card-yesterday = Ayer, { $puzzle }: { $results }
card-feat = { $feat ->
        [kept-streak] { $name } mantuvo viva la racha.
        [first-daily] ¡{ $name } jugó su primer reto diario!
        [return] ¡{ $name } ha vuelto!
        [first-unassisted] ¡{ $name } lo resolvió sin asistente por primera vez!
       *[personal-best] ¡Mejor marca personal de { $name } ({ $puzzle })!
    }
card-picture = Los avatares de quienes jugaron ayer, en el orden del texto, cada uno sobre sus resultados.
card-puzzle = { $kind ->
        [words] palabra
        [logic] lógica
       *[numbers] número
    }
card-last-month = El mes pasado: { $winners }
card-last-week = La semana pasada: { $winners }
card-as-of = Actualizado { $when }. Pulsa cualquier botón para actualizar.
card-group-settings = Zona horaria e idioma del grupo
card-settings = Ajustes y datos
share-already = Ya has compartido aquí este resultado.
refuse-too-many-shares = Has publicado mucho en poco tiempo. Prueba de nuevo en unos minutos.
friends-none = Nadie más tiene aquí una partida terminada que mostrar.
friends-finish-first = Termina este reto y podrás ver cómo lo jugaron los demás.
friends-too-late = Ese día ya pasó, y solo quienes jugaron ven sus partidas. Juega el de hoy y verás las de tus amigos.
offer-post = Administras este servidor. ¿Publico cada día los retos y resultados en este canal?
offer-reminder = ¿Quieres un MD los días en que aún no hayas jugado?
reminder-text = Los retos de hoy te esperan.

## Duels and races

contest-name = { $format ->
    [race] Carrera
   *[duel] Duelo
}
contest-already-on = { $format ->
    [race] Este canal ya tiene una carrera: aquí está.
   *[duel] Ya tienes un duelo aquí: es este.
}
contest-closes = Vence { $when }
contest-called-off = Se canceló. No cuenta.
contest-no-guess = Aún sin intentos
duel-challenge = ¡**{ $name }** desafía a **{ $opponent }**!
duel-open-challenge = ¡**{ $name }** desafía a quien se atreva!
duel-how = Cada cual elige un secreto para su rival y se juega por turnos. Gana quien lo adivine primero.
duel-set-secrets = Elige el secreto que debe adivinar tu rival.
duel-ready = **{ $name }** ya eligió su secreto
duel-choosing = **{ $name }** está eligiendo
duel-strength = { $strength ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}
duel-turn = Turno de { $name }
duel-slow = un día por jugada
duel-nudge = Te toca en el duelo. Tu tiempo se acaba { $when }.
waiting-title = Te esperan
waiting-none = No te espera ningún duelo ni carrera.
waiting-how = Ve a su canal y escribe /moo board.
duel-own-secret = Tu rival busca { $secret }.
duel-last-chance = { $name } debe acertar ahora para empatar
duel-forfeit = el tiempo se acaba { $when }
duel-won = ¡Gana { $name }!
duel-draw = ¡Empate!
duel-resigned = { $name } abandonó.
duel-timed-out = { $name } se quedó sin tiempo.
duel-rating = Rating de { $name }: { $before } → **{ $after }**
duel-unrated = No cuenta para el rating
duel-declined = Se rechazó el desafío.
duel-expired = El tiempo se acabó antes de empezar. No cuenta.
race-how = Un secreto, un tablero privado por persona y { $minutes } minutos. Gana quien use menos intentos; el tiempo desempata.
race-quiet = Si alguien ya acabó, puede cerrarse tras { $minutes } minutos sin intentos.
race-nudge = Te están esperando: la carrera acaba tras { $minutes } minutos sin intentos.
race-count = Jugadores: { $count } de { $most }
race-leader = Esperando a que { $name } pulse **Empezar**.
race-on = ¡Empezó la carrera! Pulsa **Adivinar** o escribe `/moo guess`. Solo tú ves tus intentos.
race-ends = Termina { $when }
guess-count = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
race-unsolved = Nadie lo adivinó.
race-expired = La carrera no llegó a empezar.

## Privacy

privacy-title = Qué guarda Moo sobre ti
privacy-stored =
    • Tu ID de Discord y el nombre que tenías en cada servidor donde jugaste o te desafiaron
    • Tus partidas: dónde y cuándo, los intentos, las pistas y los resultados
    • Tus puntos, rachas y ratings
    Moo no puede leer mensajes, y usa todo esto solo para el juego.
privacy-scratchpads = También guarda tus ajustes y, hasta que acabe la partida, tus notas y el intento sin enviar.
privacy-dailies = Tus resultados diarios salen en tus servidores, y tus intentos los ven quienes terminaron el mismo reto. `/moo settings` oculta los intentos.
privacy-kept = Se conserva hasta que lo elimines. Las partidas de un servidor se borran { $days } días después de que se quite a Moo de él. Las de un chat de grupo, { $idle } días después de su última partida.
privacy-traces = Para que borrar no dé ventaja, un hash con clave de tu ID recuerda los retos de un día hasta que esa fecha termine en todo el mundo, y tus duelos recientes y tu rating durante 7 días.
privacy-shown = Los demás pueden ver tus estadísticas y tu puesto en las tablas de clasificación.
privacy-hidden = **Tu perfil está oculto:** no apareces en ninguna tabla de clasificación y solo tú ves tus estadísticas.
privacy-export = Esto es lo que Moo guarda sobre ti. Las horas están en milisegundos desde 1970, y los días se cuentan desde entonces.
privacy-export-part = Has jugado mucho, así que va por partes. El botón envía la siguiente.
privacy-delete-question = ¿Eliminar tus partidas, puntos, rachas, ratings y nombre en todos los servidores? Las partidas que jugaste con otros se conservan, con «Alguien» en tu lugar, y abandonas cualquier duelo o carrera. **Esto no se puede deshacer.**
privacy-deleted = Datos eliminados. Los mensajes que ya están en Discord seguirán ahí. Si vuelves a jugar, empezarás de cero.
privacy-deleting = Tus datos se están eliminando. El proceso es automático, así que no tienes que hacer nada más.
own-settings-title = Tus ajustes
own-settings-keypad = Usar siempre el teclado
own-settings-keypad-explain = Con números, **Adivinar** abre el teclado en lugar del formulario.
own-settings-pings = Mencionarme
own-settings-pings-explain = En duelos y carreras, y en la publicación diaria si menciona a quienes jugaron ayer.
own-settings-guesses = Mostrar mis intentos diarios a mis amigos
own-settings-guesses-explain = Solo a quienes hayan terminado el mismo reto en tus servidores y grupos.
own-settings-plain = Texto simple
own-settings-plain-explain = Los tableros usan texto en vez de fichas, lo que va bien con un lector de pantalla.
button-use-tiles = Usar fichas
own-settings-reminder = Recordatorio diario
own-settings-reminder-explain = Un mensaje directo, los días en que aún no hayas terminado un reto diario.
own-settings-dm-closed = Lo desactivé porque Discord no me dejó escribirte. Permite los mensajes directos de un servidor que compartamos y vuelve a activarlo.
button-no-pings = No mencionarme
own-settings-footer = Se aplican en todos los servidores y mensajes directos.

## Admins

settings-title = Moo en este servidor
settings-pick-channel = Canal de la publicación diaria
settings-pick-hour = Hora de la publicación diaria
settings-pick-language = Idioma
settings-word-tomorrow = La palabra del día cambia de idioma a partir de mañana.
settings-day-held = Los retos de hoy siguen hasta que el día termine en ambas zonas, { $when }.
settings-post-moved = La publicación diaria ahora sale a las { $time }, la hora más cercana en esa zona.
settings-zone-now = { $zone }, donde son las { $time }
offer-mention = ¿Quieres que mencione a quienes jugaron ayer?
post-no-zone = La publicación diaria empezará cuando sepa la zona horaria del servidor.
own-settings-zone-explain = Para tu recordatorio y tus MD conmigo. Hasta que elijas, es la del último grupo donde jugaste.
zone-offer = Tu día cambia a medianoche UTC, { $when }. ¿Quieres elegir tu zona horaria?
zone-time-there = Allí son ahora las { $time }
zone-never-changes = La hora no cambia nunca
zone-changes = La hora cambia el { $date }
zone-ask-change = Allí son las { $time }. ¿Cambia la hora en verano?
zone-east = En otro lugar
zone-west = En América
zone-ask-time = ¿Qué hora es donde estás?
settings-zone = Zona horaria
# Each line is a time zone and a city in it. This language's menu begins with them.
zones =
    Europe/Madrid Madrid
    America/Mexico_City Ciudad de México
    America/Bogota Bogotá
    America/Argentina/Buenos_Aires Buenos Aires
    America/Lima Lima
    America/Santiago Santiago de Chile
    America/Caracas Caracas
    America/Guatemala Guatemala
    Atlantic/Canary Canarias
    Europe/Madrid Barcelona
    Europe/Madrid España
    America/Mexico_City México
    America/New_York Nueva York
    Europe/London Londres
settings-intro = Los demás ajustes están en `/moo-admin`.
settings-saved = Guardado.
settings-on = Sí
settings-off = No
settings-none = Ninguna
settings-rules = Reglas por defecto
settings-word-language = Idioma de las palabras
settings-attempts = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
settings-hints = Pistas
settings-pause = Pausa entre los intentos de un jugador
settings-seconds = { $count ->
    [one] { $count } segundo, en las partidas del canal
   *[other] { $count } segundos, en las partidas del canal
}
settings-channels = Dónde se pueden empezar partidas
settings-everywhere = En todos los canales
settings-post = Publicación diaria
settings-post-next = En { $channel }; la próxima, { $when }
settings-post-time = Todos los días a las { $time }
settings-post-mentions = Menciona a un máximo de 20 personas que jugaron ayer.
post-needs = Necesito el permiso **{ $permission }** en { $channel }.
post-locked = { $channel } está bloqueado, así que no puedo publicar ahí.
post-forbidden = No puedo publicar en { $channel }. Ahí necesito los permisos «Ver canal», «Enviar mensajes» e «Insertar enlaces».
post-gone = { $channel } ya no existe.
post-role = Ese rol no se puede mencionar, así que no avisaré a nadie. Permite que cualquiera lo mencione en los ajustes del rol.
post-stopped = La publicación se detuvo. Actívala de nuevo cuando lo soluciones.
post-skipped = Puede que falte la última publicación, porque Discord o Moo no funcionaban. `/moo today` publica la tarjeta.
permission = { $name ->
    [view] Ver canal
    [send] Enviar mensajes
    [send_in_threads] Enviar mensajes en hilos
   *[embeds] Insertar enlaces
}
settings-language = Idioma
settings-automatic = El del servidor
settings-season = Temporada
settings-blocked = Palabras bloqueadas
settings-allowed = También se aceptan como intentos
settings-lists = Listas de palabras
settings-banned = Jugadores vetados
settings-changes = Últimos cambios
settings-already-a-guess = La palabra { $word } ya se acepta como intento y no está bloqueada.
admin-end-question = Elige qué terminar. No contará, y si hay un secreto, se revelará.
admin-nothing-to-end = Aquí no hay nada que terminar. Indica a alguien en `player` para ver su partida o su duelo. Un reto diario no se puede terminar.
label-channel-game = Partida del canal · { $name }
label-solo-game = Partida en solitario · { $name }
admin-ended = Ya terminó.
admin-end-own-duel = Terminar un duelo que estás jugando es abandonarlo.
admin-banned = **{ $name }** ya no puede usar Moo en este servidor ni aparece en sus clasificaciones. `/moo-admin unban` lo deshace.
admin-ban-resigned = Tenías un duelo con esa persona, y cuenta como abandono tuyo.
admin-unbanned = **{ $name }** puede volver a jugar aquí y reaparece en las clasificaciones.
called-off-by = Lo terminó { $name }
admin-remove-question = ¿Quitar a **{ $name }** de todas las clasificaciones de este servidor, en todas las temporadas? Sus puntos, victorias y rating aquí se borran, y las partidas nuevas vuelven a contar. **Esto no se puede deshacer.**
admin-removed = Ya no está en las clasificaciones de este servidor.
admin-season-question = ¿Empezar la temporada { $next }? Los ratings y las clasificaciones históricas se reinician, y la temporada { $season } se podrá seguir consultando en `/moo leaderboard`. Las semanas, los meses y las rachas continúan. **Esto no se puede deshacer.**
admin-season-begun = Empezó la temporada { $season }.
admin-export = Clasificación de la temporada { $season }. Jugadores: { $count }.

## Word lists

list-taken =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
list-how-to-play = Para jugar con ella, usa `/moo start` y elígela en `list`. Estas partidas no dan puntos.
list-column = Las palabras son de: { $name }
list-changed = Ajustadas o acortadas: { $count }
list-no-meanings = Sin significados
list-add-column = Añadir otra columna de palabras
list-unused-columns = Sin usar: { $name }
list-meanings = Los significados son de: { $name }
list-preview = Aún no se ha guardado nada. ¿Está bien así?
list-column-number = Columna { $number }
list-pick-column = Tomar las palabras de otra columna
list-pick-sheet = Usar otra hoja
list-pick-meanings = Tomar los significados de otra columna
list-every-column = Todas las columnas
list-no-meaning = Incluidas, aunque les falta el significado: { $count }
file-one-sheet = Solo he leído la hoja { $name }.
list-damaged = se perdió una letra al guardar el archivo. Guarda el original como UTF-8 o .xlsx
list-slur = un insulto en uno de mis idiomas. Si en el tuyo no lo es, puedes conservarla abajo
list-page = Página { $page } de { $pages } · palabras: { $count }
list-is-open = Los jugadores pueden estudiar esta lista desde cualquiera de sus tableros.
button-view-list = Ver la lista
button-save = Guardar
button-study = Estudiar la lista
button-download = Descargar
button-keep-slurs = Conservarlas: aquí son palabras normales
button-open-list = Dejar que la estudien
button-close-list = Ocultarla a los jugadores
button-skip-first-row = Omitir la primera fila
button-keep-first-row = Conservar la primera fila
form-list-placeholder = Una palabra de { $name }
refuse-not-in-list = Esa palabra no está en esta lista.
refuse-list-against-moo = Me sé toda la lista, así que no tendría gracia. Reta a una persona o usa `/moo start`.
refuse-list-moved-on = La lista ha cambiado desde que empezó esta partida, así que no tengo pistas.
refuse-list-is-closed = Un administrador ha ocultado esta lista.
refuse-list-is-in-cup = Se está jugando un torneo con esta lista. Podrás estudiarla de nuevo cuando termine.
list-how-to-separate = Pon cada palabra en su propia línea, o sepáralas con comas.
list-skipped = { $count ->
    [one] { $count } omitida: { $cause }
   *[other] { $count } omitidas: { $cause }
}
list-entry = { $text } (línea { $line })
list-duplicate = ya en la lista
list-empty = la celda de la palabra está vacía
list-heading = es un encabezado
list-several-words = más de una palabra
list-too-short = menos de { $least } letras
list-too-long = más de { $most } letras
list-not-letters = con caracteres que no son letras
list-replace-question = Ya existe la lista **{ $name }** (palabras: { $count }). ¿Reemplazarla por esta?
list-delete-question = ¿Eliminar la lista **{ $name }** (palabras: { $count })? Las partidas en curso continúan.
list-deleted = Se eliminó **{ $name }**.
file-too-large = Ese archivo es demasiado grande: el límite es de { $most } KiB.
file-too-large-unpacked = Ese libro tiene demasiadas hojas o celdas, o pasa de { $most } MiB descomprimido o de { $text } MiB de texto. Guarda sus palabras como CSV.
file-no-such-column = Ese archivo no tiene esa columna. Indica su encabezado o su número, de 1 a { $count }.
file-too-many-words = Ese archivo tiene demasiadas palabras: el límite es { $most }.
file-too-many-entries = Ese archivo es demasiado largo: el límite es de { $most } líneas o entradas, contando las repetidas.
file-not-fetched = No pude obtener ese archivo de Discord. Prueba de nuevo.
file-not-text = No puedo leer eso como una lista. Guárdalo como .xlsx, o como CSV o texto en UTF-8.
file-locked = Ese libro tiene contraseña o está en el antiguo formato .xls. Guarda una copia como .xlsx sin contraseña.
file-encoding = He leído el archivo como { $name }. Si hay letras raras, guárdalo como UTF-8 o .xlsx.
file-no-words = No encontré ninguna palabra válida en ese archivo.

## The coach

place = { $place ->
       [1] primera
       [2] segunda
       [3] tercera
       [4] cuarta
       [5] quinta
       [6] sexta
       [7] séptima
       [8] octava
       [9] novena
       [10] décima
       [11] undécima
      *[12] duodécima
    }
count-in-words = { $count ->
       [0] cero
       [1] uno
       [2] dos
       [3] tres
       [4] cuatro
       [5] cinco
       [6] seis
       [7] siete
       [8] ocho
       [9] nueve
      *[other] { $count }
    }
list-comma = {", "}
list-and = { $most } y { $last }
list-or = { $most } ni { $last }
sentence-gap = {" "}
step-found = { $guess } acertó { $found } de los símbolos del secreto.
step-bulls = { $guess } tiene { $bulls }.
step-no-bulls = Así que no puede haber toro en { $symbols }.
step-no-cows = { $guess } no tiene vacas, así que { $symbol } va en { $place } posición o no está.
step-only-place = ¿Dónde puede ir { $symbol }?
step-only-digit = ¿Qué cifra puede ir en { $place } posición?
step-length = El secreto tiene exactamente { $length }.
step-count = { $count ->
        [1] { $guesses } acertó { $found } de los símbolos, así que el resto, { $rest }, está entre { $others }.
       *[other] { $guesses } no comparten cifras, y en total acertaron { $found }. El resto, { $rest }, está entre { $others }.
    }
step-count-all = En { $guesses } ya están los { $found } símbolos del secreto.
step-compare = { $guess } acertó { $found } de los símbolos, y { $other } solo { $other_found }. Los dos tienen { $shared }, así que la cuenta bajó en { $lost } al cambiar { $own } por { $others }.
step-compare-same = { $guess } y { $other } acertaron lo mismo: { $found }. Los dos tienen { $shared }, así que { $own } y { $others } están ambos dentro o ambos fuera.
step-compare-bulls = { $guess } tiene { $bulls }, y { $other } tiene { $other_bulls }. Solo cambia { $own } por { $others }.
suppose-in = Supón que { $symbol } está dentro.
suppose-out = Supón que { $symbol } está fuera.
suppose-at = Supón que { $symbol } va en { $place } posición.
step-impossible = Eso no puede ser.
step-too-many = Pero así serían { $found }.
step-too-few = { $count ->
        [0] Pero así no le quedaría ninguno.
       *[other] Pero así solo llegaría a { $found }.
    }
step-refuted = La suposición era falsa.
fact-in = { $subject } { $count ->
        [1] está
       *[other] están
    } dentro.
fact-out = { $subject } { $count ->
        [1] está
       *[other] están
    } fuera.
fact-dud = { $subject } { $count ->
        [1] es un descarte
       *[other] son descartes
    }.
fact-at = El secreto tiene la forma { $subject }.
fact-not-at = { $subject } no va en { $places } posición.
so-in = Por tanto, { $subject } { $count ->
        [1] está
       *[other] están
    } dentro.
so-out = Por tanto, { $subject } { $count ->
        [1] está
       *[other] están
    } fuera.
so-at = Por tanto, el secreto tiene la forma { $subject }.
so-not-at = Por tanto, { $subject } no va en { $places } posición.
then-in = Entonces { $subject } { $count ->
        [1] estaría
       *[other] estarían
    } dentro.
then-out = Entonces { $subject } { $count ->
        [1] quedaría
       *[other] quedarían
    } fuera.
then-at = Entonces el secreto tendría la forma { $subject }.
then-not-at = Entonces { $subject } no iría en { $places } posición.
fact-repeat = otro { $symbol }
hint-pattern = He mirado mi lista: todo lo que encaja con tus resultados tiene la forma { $pattern }.
hint-somewhere = En algún lugar de la palabra: { $symbols }
hint-letter = Te regalo una letra: la { $place } es { $symbol }. Queda { $pattern }.
hint-forced = He mirado todo lo que encaja con tus resultados, y siempre tiene { $symbol } en { $place } posición: { $pattern }.
hint-try = Prueba { $guess }.
hint-tests = Sirve para salir de dudas sobre { $symbols }.
hint-could-win = Encaja con todos los resultados, así que podría ganar.
hint-cannot-win = No puede ganar, pero su resultado te dirá mucho.
mistake-duds = { $guess } malgastó espacio en lo ya descartado: { $symbols }.
mistake-clue = { $guess } no podía ser el secreto. Si lo fuera, { $earlier } habría dado { $instead }, pero dio { $score }.
mistake-little = { $guess } aportó poco. { $better } habría probado { $symbols } a la vez.
mistake-name = { $lesson ->
        [drop-duds] Repitió un descarte
        [fit-clues] Contradijo un resultado
       *[test-open] Aportó poco
    }
lesson-name = { $lesson ->
        [crossing-out] Tachar
        [counting] Contar
        [comparing] Comparar
        [placing] Colocar
        [supposing] Suponer
        [drop-duds] Deja los descartes
        [fit-clues] Respeta cada resultado
       *[test-open] Prueba símbolos nuevos
    }
lesson-text = { $lesson ->
        [crossing-out] Suma los toros y las vacas de un intento: son las cifras que **acertó**. Tacha las que sabes que están fuera. Si quedan justo esas, todas están dentro.
        [counting] El secreto solo tiene cuatro cifras. Suma los aciertos de varios intentos sin cifras en común y sabrás cuántas quedan para las que no has probado.
        [comparing] Busca dos intentos casi iguales. Si sus resultados difieren, la causa es la cifra que cambiaste.
        [placing] Un toro es una cifra en su lugar. Tacha las que no pueden ser el toro, y la restante se queda donde está. Un intento sin toros te dice dónde no van sus cifras.
        [supposing] Si nada sale a la primera, elige una cifra y supón que está dentro, o fuera. Compruébalo con cada resultado. Si alguno falla, es cierto lo contrario.
        [drop-duds] Si un intento no acierta nada, todas sus cifras son **descartes**. Un descarte nunca puntúa: cada uno que repites ocupa un lugar sin aportar nada nuevo.
        [fit-clues] Antes de jugar un intento, imagina que es el secreto. ¿Habría dado cada intento anterior el resultado que dio? Entonces puede ganar, y además suele decirte mucho.
       *[test-open] Al principio, averigua qué cifras están antes de pensar en su orden. Reordenar cifras con pocos aciertos no sirve de mucho.
    }
lesson-ask-in = ¿Qué cifra tiene que estar dentro?
lesson-ask-out = ¿Qué cifra tiene que estar fuera?
lesson-ask-first = ¿Qué cifra va primero?
lesson-ask-guess = ¿Cuál es mejor como siguiente intento?
lesson-right = ✅ Sí, { $answer }.
lesson-wrong = No, es { $answer }.
lessons-title = Mejora
lessons-intro = Cinco formas de razonar y tres hábitos para jugar bien. Cada lección lleva un minuto y trae un ejercicio. También sirven con palabras.
lessons-pick = Elige una lección
progress-weeks = Intentos sobre el par en las victorias de cada semana, con los retos diarios. Cuanto menos, mejor.
progress-better = En tus últimas victorias usaste **{ $guesses }** intentos menos que en las anteriores.
progress-wins-more = Ganaste el **{ $recent }%** de tus últimas partidas; antes, el { $earlier }%.
progress-mistake = Te conviene practicar: **{ $lesson }**. Habría ayudado en { $games } de las últimas partidas.
hint-fitting = { $kind ->
    [common] { $count ->
        [one] Solo queda 1 palabra común posible.
       *[other] Quedan { $shown } palabras comunes posibles.
    }
    [words] { $count ->
        [one] Solo queda 1 palabra posible.
       *[other] Quedan { $shown } palabras posibles.
    }
   *[numbers] { $count ->
        [one] Solo queda 1 número posible.
       *[other] Quedan { $shown } números posibles.
    }
}
review-coach-against-adversary = El entrenador vence al adversario en { $count }: { $guesses }.
hint-optimal = Prueba { $guess }: en promedio, ningún intento gana antes.
hint-good = Prueba { $guess }: es un buen intento, aunque no está demostrado que sea el mejor.
hint-count = { $count ->
    [one] { $count } pista usada
   *[other] { $count } pistas usadas
}
hint-cost = { hint-count }: ganar da el { $percent }% de los puntos
hint-cost-in-guesses = { hint-count }: suma { $guesses } intentos en la clasificación
hint-cost-and-average = { hint-cost } y suma { $guesses } intentos a tu promedio
hint-price = Una pista también suma { $guesses } intentos a tu promedio.
hint-takers = Pedidas por { $names }
assist-offer = ¿Muy difícil? El asistente colorea lo que ya está demostrado.
assist-legend = Según tus resultados: lo atenuado no está, lo azul está y lo verde está en su lugar.
assist-price = En cuanto colorea una ficha, ganar da la mitad de los puntos. Sigue activo hasta que lo desactives.
assist-price-daily = Resolverlo mantiene tu racha y da 3 puntos de liga. Sigue activo hasta que lo desactives.
assist-next-on = El asistente queda activo para tus próximas partidas. Colorea cada ficha según lo que demuestran tus resultados.
assist-next-off = El asistente queda desactivado. Si lo quieres de nuevo, su botón está en el tablero.
assist-try-without = ¡Buena racha! ¿Te animas a jugar sin el asistente? Da el doble de puntos.
assist-why = ¿Por qué ese color?
assist-why-which = Elige una ficha y te enseño cómo lo demuestran tus resultados. Es gratis.
assist-why-out = { $kind ->
        [words] Ninguna palabra común
       *[numbers] Ningún número
    } que encaje con todos tus resultados tiene { $symbol }.
assist-why-in = { $kind ->
        [words] Toda palabra común
       *[numbers] Todo número
    } que encaja con todos tus resultados tiene { $symbol }.
assist-why-placed = { assist-why-in } Siempre va en { $place } posición.
review-title = Repaso de { $secret }
review-skill = Habilidad **{ $skill }**/100
review-lucky = la suerte te ahorró **{ $guesses }** intentos
review-unlucky = la mala suerte te costó **{ $guesses }** intentos
review-praise = Bien jugado: { $guess } fue una buena elección, y redujo los secretos de { $before } a { $after }.
review-no-guesses = Haz un intento antes de rendirte: cualquiera descarta la mayoría de los secretos.
review-no-mistake = No he visto ningún mal hábito en esta partida.
review-others = Tus otras partidas
review-footer = La habilidad valora los intentos; la suerte, cómo salieron.
review-left = opciones: { $before } → { $after }
review-coach = Entrenador: { $guess }
review-coachs-game = El entrenador lo adivina en { $count ->
        [one] { $count } intento:
       *[other] { $count } intentos:
    } { $guesses }.
chart-title = Secretos posibles
chart-guesses = Intentos
chart-player = Jugador
chart-coach = Entrenador
chart-alt = Gráfico de líneas de los secretos posibles, al principio y tras cada intento. Jugador: { $player }. Entrenador: { $coach }.

## The reversed game

crack-title = Adivinando el número de { $name }
crack-opening = Piensa un número secreto con las reglas de arriba. Yo adivino y tú puntúas cada intento.
crack-guess = ¿Es { $guess }?
crack-legend =
    T, toros: cifra correcta en su lugar
    V, vacas: cifra correcta en otro lugar
crack-cracked = { $count ->
    [one] ¡Lo adiviné al primer intento!
   *[other] ¡Lo adiviné en { $count } intentos!
}
crack-stumped = Ningún número encaja con todos esos resultados, así que alguno tiene un error.
crack-form-title = ¿Cuál era tu número?
crack-form-label = Tu número: { $symbols }
crack-form-placeholder = Te mostraré dónde estuvo el error
crack-number = Tu número era { $secret }.
crack-slip = En el intento { $number } dijiste que { $guess } tenía { $said }, pero tiene { $right }.
crack-no-slip = Todos esos resultados eran correctos, así que ese número aún encaja. Vuelve atrás y cuenta de nuevo mi último intento.

## moo solve

solve-classic-only = --all y --search son para cuatro cifras distintas, con o sin --leading-zero.
solve-too-many = Puede haber { $most } pistas como máximo.
solve-bad-clue = Pista { $number }: { $cause }
solve-clue-form = Escríbela como INTENTO=TOROS,VACAS; por ejemplo, 1234=1,0.
solve-contradiction = { $count ->
    [one] Ningún secreto puede dar esta pista: { $clues }
   *[other] Estas pistas se contradicen: { $clues }
}

## Commands, each in at most 100 characters

command-moo = Juega a Toros y vacas
command-start = Empieza una partida
command-start-game = Adivina un número o una palabra (por defecto: números)
command-start-length = De 3 a 6 cifras, de 3 a 7 letras, o hasta 12 en una lista
command-language = El idioma de las palabras
command-start-mode = Juega en solitario (solo, por defecto) o con todo el canal (channel)
command-start-attempts = Cuántos intentos tienes (por defecto: 10 en el juego clásico, 200 con palabras)
command-start-repeats = ¿Puede repetirse un símbolo? (por defecto: no con números, sí con palabras)
command-start-leading-zero = ¿Puede el número empezar por 0? (por defecto: no)
command-start-hard = Cada intento debe encajar con todos los resultados anteriores
command-start-adversary = El secreto esquiva tus intentos todo lo que puede. No da puntos
command-start-private = Solo tú puedes ver la partida
command-start-list = Saca el secreto de una de las listas de palabras de este servidor
command-guess = Haz un intento
command-guess-guess = Tu número o palabra
command-to = Tu partida o la del canal (por defecto: la última en la que jugaste)
command-board = Muestra tu partida
command-giveup = Ríndete y descubre el secreto
command-hint = Pide una pista en privado. Cuesta un cuarto de los puntos; en un reto diario, dos intentos
command-review = Repasa con el entrenador la última partida jugada aquí
command-crack = Piensa un número y Moo lo adivina
command-crack-length = De 3 a 6 cifras distintas (por defecto: 4)
command-daily = Juega el reto de hoy: el mismo para todos, con una sola oportunidad
command-daily-game = Qué reto de hoy: número (numbers, por defecto), palabra (words) o lógica (logic)
command-today = Muestra los retos de hoy y quién los ha jugado aquí
command-puzzle = Resuelve un acertijo lógico en privado, y luego tantos como quieras
command-puzzle-level = Dificultad (por defecto: media)
command-duel = Desafía a alguien, o a Moo, al juego clásico para dos
command-duel-opponent = A quién desafiar (por defecto: a cualquiera de aquí)
command-duel-strength = Juega contra Moo con este nivel de dificultad
command-duel-pace = En directo, con 10 minutos por jugada, o lento, con un día (por defecto: live)
command-host = Elige un secreto para que lo adivine este canal
command-host-game = Un número o una palabra (por defecto: lo que escribas)
command-host-length = De 3 a 6 cifras, o de 3 a 7 letras (por defecto: las que escribas)
command-race = Abre una carrera: muchos jugadores, un secreto, gana quien use menos intentos
command-privacy = Consulta, exporta o elimina lo que Moo guarda sobre ti
command-settings = Cambia tus ajustes
command-help = Aprende a jugar de un vistazo
command-stats = Muestra las estadísticas de un jugador
command-stats-player = De quién (por defecto: las tuyas)
command-leaderboard = Muestra a los mejores jugadores de este servidor
command-leaderboard-board = Criterio de orden (por defecto: puntos)
command-leaderboard-period = Qué partidas cuentan (por defecto: todo el histórico)
command-leaderboard-game = Solo números (numbers) o solo palabras (words); por defecto, ambos
command-season = Qué temporada (por defecto: la actual)
command-admin = Configura a Moo en este servidor
command-admin-settings = Muestra los ajustes de este servidor
command-admin-rules = Cambia las reglas por defecto. Sin opciones, vuelven a ser las de Moo
command-admin-hints = Activa o desactiva las pistas
command-admin-enabled = Activar (True) o desactivar (False)
command-admin-pause = Haz que cada jugador espere entre sus intentos en las partidas del canal
command-admin-pause-seconds = Cuánto, en segundos; 0 para que no haya pausa
command-admin-channel = Elige en qué canales se pueden empezar partidas. Si no eliges ninguno, se puede en todos
command-admin-channel-channel = El canal, con sus hilos
command-admin-channel-allowed = Añadirlo a la lista (True, por defecto) o quitarlo (False)
command-admin-daily = Publica los retos diarios y los resultados de ayer, una vez al día
command-admin-daily-channel = Dónde publicar (por defecto: aquí)
command-admin-daily-hour = Hora de la publicación, de 0 a 23 en la zona del servidor (por defecto: la anterior, o 0)
command-admin-daily-role = Un rol al que mencionar en la publicación
command-admin-timezone = Elige la zona horaria en que cambia el día de este servidor
command-admin-timezone-zone = Una ciudad grande, o la hora que es allí, como 14:35
command-admin-language = Elige el idioma de los tableros públicos y de las palabras
command-admin-language-language = El idioma
command-admin-end = Termina una partida, un duelo o una carrera que se haya atascado en este canal
command-admin-end-player = De quién es la partida o el duelo (por defecto: la partida o carrera del canal)
command-admin-remove = Quita a un jugador de las clasificaciones de este servidor
command-admin-player = El jugador
command-cup = Juega el torneo del servidor o mira su clasificación
command-admin-cup = Organiza un torneo: los mismos secretos para todos, cada cual a su ritmo
command-admin-cup-name = Su nombre
command-admin-cup-rounds = Cuántos secretos (por defecto: 5)
command-admin-cup-hours = Cuántas horas dura (por defecto: 48)
command-admin-cup-starts-in = Dentro de cuántas horas empieza (por defecto: ya)
command-admin-ban = Impide a un jugador usar Moo en este servidor
command-admin-unban = Levanta un veto
command-admin-season = Empieza una temporada nueva; la anterior se podrá seguir consultando
command-admin-export = Descarga la clasificación como archivo CSV
command-admin-word = Bloquea una palabra aquí, o admite como intento una que falte
command-admin-word-word = La palabra
command-admin-word-rule = Bloquearla, admitirla o deshacerlo
command-admin-upload = Añade o reemplaza una lista de palabras propia, en cualquier alfabeto
command-admin-upload-name = El nombre de la lista, con el que la elegirán los jugadores
command-admin-upload-file = Texto, CSV o .xlsx: solo palabras, o una columna de palabras junto a sus significados
command-admin-upload-header = ¿La primera fila es un encabezado? (por defecto: Moo lo deduce)
command-admin-upload-column = Encabezado o número de la columna de las palabras
command-admin-delete-list = Elimina una de las listas de palabras de este servidor

## The terminal

terminal-intro =
    Toros y vacas: descubre el secreto con los resultados de tus intentos.
    Un toro es un símbolo correcto en su lugar, y una vaca, un símbolo correcto
    en otro lugar. Los símbolos de un intento que no acierta nada son descartes.
    Escribe ? para pedir una pista, o /giveup para ver el secreto.
terminal-ask-kind = ¿Números o palabras? Escribe numbers o words [numbers]
terminal-bad-kind = Escribe numbers (números) o words (palabras).
terminal-ask-length = ¿Cuántas letras, de { $least } a { $most }? [{ $default }]
terminal-ask-secret = Secreto (no se muestra):
terminal-prompt = Intento { $number }. { $left }>
terminal-ask-again = ¿Jugar otra vez? [s/N]
terminal-ask-again-or-review = ¿Jugar otra vez? [s/N, o r para repasar esta partida]
terminal-hint-more = Escribe ? otra vez y te sugiero un buen intento.
terminal-crack-intro =
    Piensa un número así. Puntúa cada intento mío con los toros (cifra correcta
    en su lugar) y luego las vacas (cifra correcta en otro lugar); por ejemplo, 1 2.
    Escribe d para deshacer.
terminal-crack-prompt = Intento { $number }: ¿es { $guess }?
terminal-bad-score = Escribe los toros y luego las vacas; por ejemplo, 1 2.
terminal-impossible-score = Ningún número puede dar ese resultado. Cuenta otra vez.
terminal-bad-answer = Escribe sí o no.
terminal-yes = sí
terminal-no = no
terminal-bye = ¡Gracias por jugar!

## The page of the demo.

demo-about = Este es el bot de verdad, en un servidor de mentira. La página solo se parece a Discord. Los jugadores con (sim) son simulados y no se guarda nada.
demo-tip = Pulsa un reto de la tarjeta o escribe / para ver los comandos. Para probar un duelo, reta a Friend y luego juega en su lugar.
demo-person = Jugar como
demo-language = Idioma
demo-dark = Tema oscuro
demo-phone = Ancho de móvil
demo-next-day = Día siguiente
demo-direct = MD con Moo
demo-type = Escribe / para ver los comandos de Moo
demo-private = Nadie más ve esto
demo-thinking = Pensando…
demo-refused = Discord rechazaría esto:
demo-unanswered = Moo no respondió.
demo-stopped = La demo terminó. Ejecuta moo demo para empezar otra.
demo-send = Enviar
demo-no-messages = Aquí llegan los recordatorios. Pide uno en /moo settings.
