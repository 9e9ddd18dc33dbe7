# Russian. Model-made from en.ftl; no person has reviewed it.

## The language

language-name = Русский
number-group = {"\u00A0"}
number-point = ,

## Rules

kind-numbers = Числа
kind-words = Слова
symbols = { $kind ->
    [words] { $count ->
        [one] { $count } буква
        [few] { $count } буквы
       *[many] { $count } букв
    }
   *[numbers] { $count ->
        [one] { $count } цифра
        [few] { $count } цифры
       *[many] { $count } цифр
    }
}
rule-repeats = возможны повторы
rule-no-repeats = без повторов
rule-leading-zero = может начинаться с 0
rule-no-leading-zero = без 0 в начале
rule-hard = сложный режим
rule-adversary = секрет уворачивается, без очков
rule-language =
    { $language ->
        [es] испанские слова
        [ru] русские слова
        [ko] корейские слова
        [ja] японские слова
       *[en] английские слова
    }
symbols-jamo = { $count } чамо
jamo-examples = Слова такой длины: { $words }. ㅐ и ㄲ считаются за две.
bulls = { $count ->
    [one] { $count } бык
    [few] { $count } быка
   *[many] { $count } быков
}
cows = { $count ->
    [one] { $count } корова
    [few] { $count } коровы
   *[many] { $count } коров
}
score = { $bulls } и { $cows }
score-short = { $bulls }Б { $cows }К
legend-bull = Бык: { $kind ->
        [words] верная буква
       *[numbers] верная цифра
    } на своём месте
legend-cow = Корова: { $kind ->
        [words] верная буква
       *[numbers] верная цифра
    } не на своём месте
legend-counts = Счёт показывает, сколько { $kind ->
    [words] букв
   *[numbers] цифр
} угадано, но не называет их.

## The board

board-title-solo = { $kind } · играет { $name }
board-title-channel = { $kind } · общая игра
board-opening = Я загадал { $kind ->
        [words] слово.
       *[numbers] число.
    }
board-opening-daily = Сегодня у всех одна загадка. Сыграть можно только раз.
board-opening-extra-word = Слово этого дня вы уже отгадывали на другом языке. Игра идёт в зачёт лиги, но очков ⭐ не даёт.
board-opening-adversary = Я ничего не загадал. На каждый ход я даю самый бесполезный из честных ответов, пока не останется один вариант.
board-title-hosted = { $kind } · загадывает { $name }
board-title-race = { $kind } · гонка · { $name }
board-opening-hosted = Загадывает { $name }, а отгадывать могут все остальные.
board-opening-list = Загадано слово из этого списка. Ходить можно любым набором букв.
board-how-to-guess = Нажмите **Сделать ход** или введите `/moo guess`.
board-open-to-all = Отгадывать могут все.
board-guesses = Ходы { $first }–{ $last } из { $total }
board-duds = Пустышки: { $symbols }
notes-out = Нет: { $symbols }
notes-in = Есть: { $symbols }
notes-pinned = Места: { $symbols }
notes-how = Одно нажатие — ❌ нет, два — ✅ есть. Заметки бесплатны, и я их не проверяю.
notes-legend = 🚫 Пустышки отмечаются сами, изменить их нельзя.
keypad-see-board = Чей ход, видно на поле дуэли.
notes-no-letters = Сделайте ход, и его буквы можно будет отметить.
notes-choose-place = Какое место, считая слева?
notes-choose-symbol = Что стоит на месте { $place }?
keypad-how = Ход делается только кнопкой «Ввод».
keypad-full = Для { $symbol } нет места. Нажмите «Ввод» или ⌫.
keypad-repeated = { $symbol } уже есть, а повторов в этой игре нет.
board-attempts-left = { $count ->
    [1] Последняя попытка!
    [one] Осталась { $count } попытка
    [few] Осталось { $count } попытки
   *[many] Осталось { $count } попыток
}
board-won = { $guesses ->
    [1] Отгадано с первого хода!
    [one] Отгадано за { $guesses } ход!
    [few] Отгадано за { $guesses } хода!
   *[many] Отгадано за { $guesses } ходов!
}
board-found-by = Победный ход делает { $name }.
board-lost = Попытки закончились
board-given-up = Партия сдана
board-abandoned = Игра завершена: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } без ходов
board-out-of-time = Время вышло
board-called-off = Игра отменена
board-sealed = Секрет откроется, когда все доиграют.
board-secret = Было загадано { $secret }.
board-meaning = Значение: { $meaning }
board-points = { $points ->
    [one] +{ $points } очко
    [few] +{ $points } очка
   *[many] +{ $points } очков
}
board-under-par = лучше нормы ({ $par })
board-over-par = норма: { $par }
board-more-helpers = по +{ $points } ещё { $count ->
        [one] { $count } игроку
       *[other] { $count } игрокам
    }
already-running = { $mode ->
    [channel] В этом канале уже идёт игра, вот она.
   *[solo] У вас здесь уже идёт игра, вот она. Чтобы начать новую, доиграйте или сдайтесь.
}
last-board = Сейчас здесь нет игры. Вот последняя.
unknown-player = Кто-то

## Buttons and forms

button-guess = Сделать ход
button-keypad = Цифры
button-notes = Заметки
button-enter = Ввод
button-pin = Закрепить…
button-place = Место { $place }
button-clear = Очистить
button-more-letters = Ещё буквы
button-own-secret = Что я загадал(а)
button-use-form = Вводить в форме
button-give-up = Сдаться…
button-confirm-give-up = Да, сдаюсь
button-keep-playing = Играть дальше
button-play-again = Сыграть ещё
button-hint = Подсказка
button-new-hint = Что-то новое
button-try-without = Попробовать без него
button-assist-on = Помощник: вкл.
button-assist = Помощник
button-suggest = Готовый ход
button-meaning = Показать значение
button-mark = Отметить в заметках
button-next-step = Подсказать ещё
button-priced = { $label } (−{ $percent }%)
button-priced-in-guesses = { $label } (+{ $guesses } хода)
button-next-puzzle = Следующая
button-more-puzzles = Ещё задачи
button-review = Разбор
button-each-guess = По ходам
button-thats-it = Угадал!
button-none-of-these = Другой ответ
button-undo = Отменить
button-reveal = Назвать число
button-resume = Вернуться к ходу { $number }
button-earlier = Раньше
button-later = Позже
button-help = Как играть
button-start-numbers = Играть в числа
button-start-words = Играть в слова
button-start-together = Играть всем каналом
button-leaderboard = Таблица лидеров
button-answer = Ответить
button-share = Поделиться
button-begin-logic = Начать отсчёт
button-friends = Игры друзей
button-duel = Дуэль: { $name }
button-day-before = День назад
button-day-after = День вперёд
button-post-here = Публиковать здесь
button-server-settings = Настройки сервера
button-stop-post = Остановить публикацию
button-mention = Упоминать вчерашних игроков
button-allow-swearing = Разрешить мат
button-block-swearing = Запретить мат
button-no-mentions = Не упоминать игроков
button-post-at = Публиковать здесь в { $time }
button-remind-me = Напоминать
button-stop-reminders = Не напоминать
button-shift-hours = { $hours } ч
button-hide-guesses = Скрыть мои ходы
button-standings = Результаты дня
button-play-today = Загадка дня
button-host = Загадать
button-accept = Принять
button-decline = Отклонить
button-withdraw = Отозвать
button-set-secret = Загадать
button-draw-secret = Пусть выберет Moo
button-resign = Сдаться…
button-rematch = Реванш
button-all-guesses = Все ходы: { $name }
button-join = Участвовать
button-leave = Выйти
button-start-race = Старт
button-own-board = Моё поле
button-race-again = Новая гонка
button-export = Скачать
button-hide-me = Скрыть из таблиц
button-show-me = Вернуть в таблицы
button-delete = Удалить…
button-cancel = Отмена
button-invite = Добавить Moo на сервер
button-confirm-delete = Да, удалить
button-confirm-remove = Да, убрать
button-confirm-replace = Да, заменить
button-confirm-season = Да, начать
button-end = Завершить: { $game }
button-allow-everywhere = Разрешить везде
button-previous = Назад
button-next = Далее
form-title = Ход { $number }
form-label = Ваш ход: { $symbols }
form-last = Прошлый ход: { $guess } — { $score }
form-host-title = Загадайте всему каналу
form-duel-title = Секрет для соперника
form-secret-label = { $kind ->
    [numbers] Ваше секретное число
    [words] Ваше секретное слово
   *[any] Ваш секрет: число или слово
}
form-host-placeholder = До конца игры его никто не увидит
give-up-question = { $mode ->
    [hosted] Завершить игру для всего канала? Все увидят секрет.
    [daily] Сдаться в загадке дня? Вы увидите секрет, но переиграть будет нельзя.
    [duel] Сдаться в этой дуэли? Победа достанется сопернику.
    [race] Выйти из гонки? Вы увидите секрет, когда она закончится.
    [channel] Завершить игру для всего канала? Все увидят секрет.
   *[solo] Сдаться? Вы увидите секрет, а игра будет засчитана как поражение.
}
give-up-done = Вы сдались. Секрет открыт на игровом поле.
give-up-puzzle = Сдаться? Вы увидите ответ и решение.
give-up-cancelled = И правильно. Играем дальше.
cancelled = Ничего не изменилось.
bad-secret = Такое загадать нельзя. { $cause }

## Refusals

refuse-length = { $kind ->
    [words] В слове может быть от { $least } до { $most } букв.
   *[numbers] В числе может быть от { $least } до { $most } цифр.
} Выберите длину в этих пределах.
refuse-length-jamo = В корейском слове должно быть от { $least } до { $most } чамо; в 사과 их 5.
refuse-attempts = Попыток может быть от 1 до { $most }.
refuse-leading-zero-in-words = Ноль в начале бывает только у чисел. Уберите этот параметр или играйте в числа.
refuse-private-channel-game = Общая игра открыта всему каналу и не может быть приватной. Выберите что-то одно: `mode:channel` или `private:True`.
refuse-cannot-share = Здесь Discord показывает мои ответы только вам, так что другие ничего не увидят. Сыграйте в одиночку или попросите администратора добавить Moo на сервер либо выдать право «Использовать внешние приложения».
refuse-too-long = Слишком длинно для хода: максимум { $most ->
        [one] { $most } символ.
        [few] { $most } символа.
       *[many] { $most } символов.
    }
refuse-unreadable = Символ { $symbol } для хода не годится. Используйте { $kind ->
        [any] только буквы.
        [words] латинские буквы от A до Z.
       *[numbers] цифры от 0 до 9.
    }
refuse-wrong-symbol = { $kind ->
    [words] В этой игре нужны буквы, а { $symbol } — цифра.
   *[numbers] В этой игре нужны цифры, а { $symbol } — буква.
}
refuse-foreign-letter =
    В этой игре пишут { $language ->
        [es] по-испански
        [ru] по-русски
        [ko] хангылем
        [ja] каной
       *[en] по-английски
    }, так что буква { $symbol } не подходит.
refuse-language-of-numbers = Язык нужен только для игры в слова. Уберите `game` или `language`.
refuse-already-begun = Эта игра уже началась. Для следующей выберите `language` в `/moo start`.
button-own-language = Играть с русскими словами
refuse-wrong-length = В секрете { $wanted }, а у вас — { $got }.
refuse-repeated = { $symbol } встречается больше одного раза, а эта игра без повторов.
refuse-leading-zero = В этой игре число не может начинаться с 0.
refuse-unknown-word = Такого слова нет в моём словаре. В этой игре — { $words }.
refuse-already-played = Ход { $guess } уже был, под номером { $number }. Результат: { $score }.
refuse-only-duds = В { $guess } одни пустышки: ничего из этого в секрете нет.
refuse-contradicts = Сложный режим: ход должен сходиться со всеми прошлыми результатами. На ходу { $number } результат { $earlier } — { $score }. А будь загадано { $guess }, он был бы другим: { $instead }.
refuse-free = Попытка не потрачена.
refuse-no-game = { $mode ->
    [channel] В этом канале сейчас нет игры. Начнём?
   *[solo] У вас здесь нет начатой игры. Начнём?
}
refuse-over = { $outcome ->
    [won] Эта игра окончена: { $name } побеждает с ответом **{ $secret }**.
    [lost] В этой игре закончились попытки. Было загадано **{ $secret }**.
    [abandoned] Эта игра завершена: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } без ходов. Было загадано **{ $secret }**.
    [out_of_time] В этой игре вышло время. Было загадано **{ $secret }**.
    [called_off] Эта игра окончена. Было загадано **{ $secret }**.
   *[given_up] Эта партия сдана. Было загадано **{ $secret }**.
} Сыграем ещё?
refuse-gone = Этой игры у меня больше нет. Начнём новую?
refuse-not-your-game = Здесь играет { $name }. Начнёте свою игру?
refuse-not-idle-yet = Сейчас сдаться может только автор игры ({ $name }) или модератор. Если ходов не будет, { $when } это сможет сделать любой.
refuse-stats-outside-server = Вне сервера я показываю только вашу статистику. Спросите на вашем общем сервере.
refuse-unknown = Эта кнопка или команда из другой версии Moo. Ничего не изменилось. `/moo board` покажет вашу игру, а `/moo today` — загадки дня.
refuse-nothing-to-review = Здесь нет завершённой игры для разбора. Доиграете или начнём новую?
refuse-moved-on = Уже сделан новый ход, поэтому я не дал подсказку и очков не снял. Если она ещё нужна, попросите снова.
refuse-bystander = Подсказка стоит очков всем участникам игры, так что сначала сделайте ход.
refuse-coach-busy = Тренер занят с другими игроками. Очки не сняты; попробуйте чуть позже.
refuse-no-assist = В этой игре помощник не работает. Он есть в одиночных играх, в числе и слове дня, если разрешены подсказки.
refuse-not-your-number = Отвечать может только тот, кто загадал это число. Испытайте меня сами: `/moo crack`.
refuse-no-company = Для этого нужны другие игроки: попробуйте на сервере или в группе. А здесь можно сразиться со мной: `/moo duel`.
refuse-wrong-channel = На этом сервере играют в { $channels }
refuse-channel-is-taken = В этом канале уже идёт игра. Загадайте, когда она закончится, или в другом канале.
refuse-no-lists = Здесь нет списков слов. Администратор сервера может добавить список командой `/moo-admin upload`.
refuse-no-such-list = Списка с таким названием нет. На этом сервере есть: { $lists }
refuse-list-of-numbers = Списки нужны только для игры в слова. Уберите `game` или `list`.
refuse-no-such-word = В этом списке нет слов под такие параметры. Попробуйте без `length` и `repeats`.
refuse-open-daily = Ваша загадка дня ещё не решена. Чтобы играть в неё здесь, сначала откройте её.
refuse-daily-is-spent = Вы уже решали сегодняшнюю загадку до удаления данных. Завтра будет новая.
refuse-which-game = Какую игру вы имеете в виду? Ход не сделан.
refuse-duel-over = Эта дуэль окончена. `/moo board` покажет итог.
refuse-forfeited = Ваше время вышло, и последняя дуэль здесь проиграна. `/moo board` покажет её.
refuse-sealed = Вы уже доиграли. Секрет откроется, когда закончат все.
refuse-not-your-turn = Сейчас не ваш ход.
refuse-knows-the-secret = Этот секрет загадали вы: можно наблюдать или завершить игру, но не отгадывать.
refuse-paused = Дайте шанс другим: снова сделать ход можно будет { $when }.
refuse-too-late = Поздно: ситуация уже изменилась. `/moo board` покажет, как обстоят дела.
refuse-not-started = Игра ещё не началась. `/moo board` покажет, чего мы ждём.
refuse-stranger = Вы в этой игре не участвуете. Начните свою: `/moo duel` или `/moo race`.
refuse-already-in = Вы уже участвуете в этой гонке.
refuse-own-challenge = Себя на дуэль не вызвать. Чтобы сразиться со мной, введите `/moo duel` и выберите `strength`.
refuse-secret-is-set = Вы уже загадали. Теперь очередь соперника.
refuse-race-full = Мест нет: в гонке уже { $most ->
        [one] { $most } игрок.
        [few] { $most } игрока.
       *[many] { $most } игроков.
    }
refuse-not-leader = Дать старт может только первый игрок в списке или модератор.
refuse-too-few = Для гонки нужны хотя бы двое. Подождите, пока кто-нибудь присоединится.
refuse-obscure = В дуэли загадывают только распространённые слова в начальной форме: без множественного числа и других словоформ.
refuse-blocked = Это слово здесь запрещено.
refuse-unwelcome = Это слово здесь запрещено. Ход не засчитан, ничего не изменилось.
refuse-hint-spent = Подсказка стоит очков всем, поэтому каждому даётся одна на игру. Свою вы уже взяли.
refuse-too-few-attempts = На этом сервере в общей игре попыток должно быть не меньше { $count }. Хотите меньше — играйте в одиночку.
refuse-too-many-challenges = Ваши последние вызовы так и не дошли до игры. Подождите несколько минут.
refuse-too-many-give-ups = Вы только что сдались в нескольких играх. Подождите несколько минут или играйте в одиночку.
refuse-banned = Администратор запретил вам играть в Moo на этом сервере. Можно играть со мной в ЛС, а здесь — пользоваться `/moo privacy`.
refuse-opponent-is-banned = Этому игроку запрещено играть на этом сервере.
refuse-bans-self = Себя заблокировать нельзя.
refuse-not-banned = Этот игрок не заблокирован.
refuse-opponent-is-bot = Другие боты играть не могут. Вызовите человека или меня.
refuse-strength-of-person = Параметр `strength` — для дуэли со мной. Уберите `strength` или `opponent`.
refuse-in-another-duel = В этом канале у вас уже есть дуэль или вызов. Ещё одну можно начать в ветке.
refuse-opponent-in-slow-duel = У этого игрока в канале идёт долгая дуэль, она может занять несколько дней. Ещё одну можно начать в ветке.
refuse-no-hints = В этой игре нет подсказок.
refuse-no-clues = Пока не от чего оттолкнуться: сначала сделайте ход. Вы ничего не потеряли.
refuse-adversary-on-list = Секрет уворачивается только среди чисел и слов Moo. Уберите `adversary` или `list`.
refuse-no-review = Тренер не разбирает логические задачи.
refuse-only-in-servers = Эта таблица есть только на серверах. Здесь ваши результаты покажет `/moo stats`.
refuse-hidden-player = Этот игрок скрывает свою статистику.
refuse-no-such-season = Такого сезона нет. На этом сервере идёт сезон { $count }.
refuse-not-admin = Для этого нужно право «Управлять сервером».
refuse-pings-everyone = Я не упоминаю всех. Выберите роль, от которой можно отказаться.
refuse-no-bot-user = Я не могу писать здесь сам: на сервер добавили мои команды, но не меня. Добавьте меня кнопкой ниже и повторите.
refuse-full = Достигнут предел: { $count }. Сначала что-нибудь удалите.
refuse-channel-not-listed = Этого канала нет в списке. Чтобы в нём не играли, разрешите игру в нужных каналах.
refuse-not-a-word = Нужно одно слово, не длиннее { $count } букв.
refuse-list-name = В названии списка нужна хотя бы одна буква или цифра, а всего символов — не больше { $count }.
refuse-list-changed = Список уже изменился, поэтому я ничего не сделал. `/moo-admin settings` покажет все списки.
refuse-uncertain = При сохранении пропала связь с базой данных, и я не знаю, засчиталось ли действие. Чуть позже проверьте через `/moo board`.
refuse-flood = Полегче! Слишком быстро, это действие я пропустил. Повторите через секунду.
refuse-busy = База данных занята или недоступна, поэтому действие не выполнено. Ничего не потеряно; попробуйте ещё раз.
refuse-unwritable = Сейчас я не могу ничего сохранить, поэтому действие не выполнено. Ваша игра осталась как была. Если сбой повторится, сообщите тому, кто запустил Moo.
refuse-too-slow-for-form = Извините, я не успел открыть форму. Нажмите ещё раз.
refuse-fault = Извините, у меня что-то пошло не так. `/moo board` покажет, что с вашей игрой. Код для того, кто запустил Moo: `{ $reference }`

## Help

help-title = Как играть в «Быки и коровы»
help-intro = Я загадываю секрет и оцениваю каждый ваш ход.
help-bull = **Бык**: верный символ на своём месте
help-cow = **Корова**: верный символ не на своём месте
help-goal = Чтобы победить, соберите всех быков.
help-example = Пусть загадано { $secret }:
help-example-lesson = В 1648 цифра 4 — бык, а 8 — корова, но я говорю только, **сколько** их. У 2357 нет ничего, значит, все его цифры — **пустышки**.
help-notes = Со словами всё так же. Свои выводы отмечайте в **Заметках**.
help-dailies = Каждый день у всех одни и те же число, слово и задача. У каждой загадки своя недельная лига.
help-page-friends = С друзьями
help-page-commands = Команды
help-points = **Очки.** Победа в классической игре даёт около 100: больше за сложные правила или меньшее число ходов, меньше после подсказки.
help-par = **Норма** — сколько ходов нужно внимательному игроку при тех же правилах. Меньше нормы — хорошо.
help-streak = **Серия** — это дни, когда вы доиграли загадку дня, с победой или без. Два пропущенных дня подряд её не прерывают.
help-settings = `/moo settings` ваши настройки
help-puzzle = `/moo puzzle` логические задачи без конца
help-today = `/moo today` как дела у сервера сегодня
help-cup = `/moo cup` турнир, который проводит администратор
help-free = Опечатка или повтор хода не отнимают попытку.
help-commands =
    `/moo start` длина, сложный режим и не только
    `/moo guess` или кнопка **Сделать ход**
    `/moo board` вернуться к своей игре
    `/moo hint` подсказка за часть очков
    `/moo review` разбор последней игры
    `/moo crack` я отгадываю ваше число
    `/moo giveup` сдаться и узнать секрет
    `/moo stats` ваша статистика
    `/moo leaderboard` лучшие на сервере
    `/moo privacy` что я о вас храню
help-together =
    `/moo daily` загадка дня, одна на всех
    `/moo duel` дуэль с другом или со мной
    `/moo race` много игроков, один секрет
    `/moo host` вы загадываете, канал отгадывает

## Cups

cup-how = Партий — { $count }, у всех одинаковые. Играйте приватно, в своём темпе. Побеждает тот, у кого меньше ходов, при равенстве решает время.
cup-lost-round = За проигранную или несыгранную партию начисляется ходов: { $count }.
cup-with-penalty = { $guesses } + штраф { $penalty }
cup-footer = Ходы за все партии. Проигранная (✗) или несыгранная (–) считается за { $count }.
cup-round = Партия { $number } из { $count }
cup-crowd = Игроков: { $players } · закончили: { $finished }
cup-opens = Начало { $when }
cup-closes = Конец { $when }
cup-closed = Завершён { $when }
cup-secrets = Были загаданы:
cup-sealed = Эта партия окончена. Секрет откроется после турнира.
cup-choose = Какой турнир?
cup-already-on = Турнир с таким названием уже идёт. Для нового выберите другое.
cup-close-question = Завершить **{ $name }** сейчас? Результаты останутся как есть, а секреты откроются.
cup-call-off-question = Отменить **{ $name }**? Не будет ни результатов, ни победителя.
cup-export = Результаты турнира **{ $name }**. Игроков: { $count }.
board-opening-cup = У всех в турнире один и тот же секрет. Время пошло.
give-up-cup = Сдать эту партию? Засчитается поражение, и вы сможете перейти к следующей.
stats-cups = Турниры
button-play-cup = Играть
button-next-round = Следующая партия
button-cup-standings = Таблица
button-close-cup = Завершить…
button-call-off-cup = Отменить турнир…
button-confirm-close-cup = Да, завершить
button-confirm-call-off-cup = Да, отменить турнир
refuse-no-cup = На этом сервере нет турнира. Администратор может провести его через `/moo-admin cup`.
refuse-cup-unfinished = Таблица откроется, когда вы сыграете все партии.
refuse-cup-is-spent = Вы начали этот турнир до удаления своих данных, второй попытки нет.
refuse-cup-name = В названии турнира от 1 до { $count } символов.
refuse-too-few-words = Каждой партии нужно своё слово, а подходящих в списке — { $count }.

## Stats and leaderboards

stats-title = Статистика: { $name }
stats-in-server = Загадки дня — отовсюду, остальные игры — только отсюда.
stats-everywhere = Игры на всех серверах и в ЛС
stats-empty = Завершённых игр пока нет.
stats-played = Игр: **{ $played }** · побед: **{ $won }** ({ $percent }%)
stats-points = Очки: **{ $points }**
stats-against-par = В среднем относительно нормы: **{ $average }**
stats-average = Ходов до победы: в среднем **{ $average }** · рекорд **{ $best }**
stats-distribution = Победы по числу ходов
stats-dailies = Загадки дня
stats-best-streak = Лучшая серия: **{ $best }**
stats-won = побед: { $won } из { $played }
stats-unranked = Игры без очков
stats-duels = Дуэли
stats-progress = Прогресс
stats-overview = Обзор
stats-fastest = Лучшее время: **{ $time }**
stats-rating = Рейтинг: **{ $rating }**
stats-rivalry = Соперник { $name }: побед { $won } · ничьих { $drawn } · поражений { $lost }
measure-points = Очки
measure-average = Среднее
measure-wins = Победы
measure-streak = Серия
measure-rating = Рейтинг
measure-daily = Лига загадок
measure-puzzles = Задачи
period-week = Эта неделя
period-month = Этот месяц
period-all = Всё время
period-season = Сезон { $season }
leaderboard-value = { $measure ->
    [wins] { $count ->
        [one] { $value } победа
        [few] { $value } победы
       *[many] { $value } побед
    }
    [streak] { $count ->
        [one] { $value } день
        [few] { $value } дня
       *[many] { $value } дней
    }
    [points] { $count ->
        [one] { $value } очко
        [few] { $value } очка
       *[many] { $value } очков
    }
   *[average] { $value }
}
leaderboard-empty = В этой таблице пока никого нет.
leaderboard-others = Другие таблицы
leaderboard-own-place = Вы на **{ $rank }-м** месте: { $value }.
leaderboard-unranked = { $measure ->
    [streak] Чтобы попасть в эту таблицу, доиграйте загадку дня: `/moo daily`.
    [rating] Чтобы попасть в эту таблицу, сыграйте с кем-нибудь в `/moo duel`.
   *[other] Чтобы попасть в эту таблицу, одержите победу.
}
leaderboard-hidden = Вы скрыты из таблиц лидеров. Изменить это можно в `/moo privacy`.
leaderboard-unrated = { $count ->
    [one] Чтобы попасть в таблицу, завершите ещё { $count } одиночную игру.
    [few] Чтобы попасть в таблицу, завершите ещё { $count } одиночные игры.
   *[many] Чтобы попасть в таблицу, завершите ещё { $count } одиночных игр.
}
leaderboard-resets = Таблица обнулится { $when }.
leaderboard-explain-average = Ходы сверх нормы. Норма — сколько ходов нужно при вдумчивой игре по тем же правилам. Чем меньше, тем лучше. Поражение считается как +{ $loss }, а подсказка — как { $hint ->
        [one] { $hint } ход.
        [few] { $hint } хода.
       *[many] { $hint } ходов.
    }
leaderboard-explain-wins = Выигранные игры. Победа в общей игре засчитывается всем, кто сделал ход.
leaderboard-explain-streak = Дни, когда загадка дня доиграна до конца. Три пропуска подряд прерывают серию.
leaderboard-explain-rating = Дуэли любого вида против людей. Все начинают с 1500, а повторные встречи в течение недели весят меньше.
leaderboard-explain-daily = За игру — 1 очко, за решение — 3, за быстрое — до 6. В зачёт идут шесть лучших дней недели.
leaderboard-explain-puzzles = Задачи: сложная { $hard }, средняя { $medium }, лёгкая { $easy }, минус четверть за подсказку. Средние дают в сумме не больше { $medium_cap }, лёгкие — { $easy_cap }.
leaderboard-no-puzzle = Решите `/moo puzzle`, чтобы попасть в таблицу.

## The daily puzzles

daily-name = { $kind ->
    [words] Слово дня
    [logic] Задача дня
   *[numbers] Число дня
}
daily-short-name = { $kind ->
        [words] Слово
        [logic] Задача
       *[numbers] Число
    }
date = { $weekday ->
        [0] понедельник
        [1] вторник
        [2] среда
        [3] четверг
        [4] пятница
        [5] суббота
       *[6] воскресенье
    }, { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
daily-next = Следующая загадка: { $time }, { $when }
league-rank = **{ $rank }-е место** на этой неделе
daily-unfinished = Эту загадку вы начали в другой день, и в зачёт она пойдёт за него. Доиграйте или сдайтесь — и откроется сегодняшняя.
daily-streak = Серия: { $days ->
        [one] **{ $days }** день
        [few] **{ $days }** дня
       *[other] **{ $days }** дней
    }
streak-days = { $days ->
        [one] **{ $days }** день
        [few] **{ $days }** дня
       *[other] **{ $days }** дней
    }
streak-notable-group = Общая серия достигла { $days } дней!
daily-totals = Решили: { $solved } из { $finished }
daily-own-place = Вы на **{ $rank }-м** месте.
daily-explain = Места распределяются по числу ходов, а в логической задаче — по времени.
logic-task = Подходит одно число. Ответ — только один.
logic-question = В задаче дня даны несколько ходов с результатами, и подходит к ним только одно число. У вас **один ответ**, а **время пойдёт**, как только вы её откроете. Выше тот, кто быстрее.
logic-name = Логическая задача · { $level }
logic-level = { $level ->
       [easy] Лёгкая
       [hard] Сложная
      *[medium] Средняя
    }
logic-points = +{ $points } в зачёт задач
logic-one-answer = Ответить можно только раз
logic-solved = Решено за { $time }!
logic-missed = Не в этот раз
logic-solution = Ход решения
logic-next-level = Три задачи подряд решены без подсказок. Попробуете посложнее?
post-title = Загадки дня
post-intro = Число, слово и логическая задача. Всё — по одному разу.
card-streak = Общая серия: { $days ->
        [one] **{ $days }** день
        [few] **{ $days }** дня
       *[other] **{ $days }** дней
    }
card-notable-streaks = Дней подряд: { $results }
card-yesterday = Вчера, { $puzzle }: { $results }
card-feat = { $feat ->
        [kept-streak] Серия жива. Спасибо, { $name }!
        [first-daily] { $name }: первая загадка дня. Добро пожаловать!
        [return] { $name } снова с нами!
        [first-unassisted] { $name }: первое решение без помощника!
       *[personal-best] { $name }: личный рекорд ({ $puzzle })!
    }
card-picture = Аватары вчерашних игроков в том же порядке, что и в тексте, и под каждым его результаты.
card-puzzle = { $kind ->
        [words] слово
        [logic] задача
       *[numbers] число
    }
card-last-month = Прошлый месяц: { $winners }
card-last-week = Прошлая неделя: { $winners }
card-as-of = Обновлено { $when }. Любая кнопка обновит карточку.
card-group-settings = Часовой пояс и язык группы
card-settings = Настройки и данные
share-already = Вы уже поделились здесь этим результатом.
refuse-too-many-shares = Слишком много публикаций подряд. Попробуйте через несколько минут.
friends-none = Пока здесь нет чужих законченных игр, которые можно показать.
friends-finish-first = Доиграйте эту загадку — и увидите, как её решали другие.
friends-too-late = Этот день прошёл, и его игры видны только тем, кто играл. Сыграйте сегодня — и увидите игры друзей.
offer-post = Вы управляете сервером. Публиковать загадки и итоги дня в этом канале каждый день?
offer-reminder = Напоминать в личных сообщениях, если вы ещё не играли?
reminder-text = Сегодняшние загадки ждут вас.

## Duels and races

contest-name = { $format ->
    [race] Гонка
   *[duel] Дуэль
}
contest-already-on = { $format ->
    [race] В этом канале уже есть гонка, вот она.
   *[duel] У вас здесь уже есть дуэль, вот она.
}
contest-closes = Истекает { $when }
contest-called-off = Игра отменена и в зачёт не идёт.
contest-no-guess = Ходов пока нет
duel-challenge = **{ $name }** бросает вызов! **{ $opponent }**, принимаете?
duel-open-challenge = **{ $name }** бросает вызов любому желающему!
duel-how = Вы загадываете секреты друг другу и ходите по очереди. Кто первым отгадает, тот и победил.
duel-set-secrets = Загадайте секрет для соперника.
duel-ready = **{ $name }**: секрет загадан
duel-choosing = **{ $name }** загадывает
duel-strength = { $strength ->
    [easy] лёгкий
    [hard] сложный
   *[normal] средний
}
duel-turn = Ходит { $name }
duel-slow = сутки на ход
duel-nudge = Ваш ход в дуэли. Время выйдет { $when }.
waiting-title = Вас ждут
waiting-none = Ни одна дуэль или гонка вас не ждёт.
waiting-how = Перейдите в нужный канал и введите /moo board.
duel-own-secret = Ваш соперник ищет { $secret }.
duel-last-chance = { $name }: для ничьей нужно отгадать сейчас
duel-forfeit = время выйдет { $when }
duel-won = Побеждает { $name }!
duel-draw = Ничья!
duel-resigned = { $name } сдаётся.
duel-timed-out = { $name } проигрывает по времени.
duel-rating = { $name }, рейтинг: { $before } → **{ $after }**
duel-unrated = Без рейтинга
duel-declined = Вызов отклонён.
duel-expired = Время вышло до начала игры. В зачёт она не идёт.
race-how = Один секрет, у каждого своё скрытое поле и { $minutes ->
        [one] { $minutes } минута.
        [few] { $minutes } минуты.
       *[many] { $minutes } минут.
    } Побеждает тот, у кого меньше ходов, а при равенстве — кто быстрее.
race-quiet = После первого финиша гонка может закончиться, если { $minutes } мин нет ходов.
race-nudge = Вас ждут: теперь гонка закончится после { $minutes } минут без ходов.
race-count = Игроков: { $count } из { $most }
race-leader = Ждём, когда { $name } нажмёт **Старт**.
race-on = Гонка началась! Нажмите **Сделать ход** или введите `/moo guess`. Ваши ходы видны только вам.
race-ends = Закончится { $when }
guess-count = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
race-unsolved = Никто не отгадал.
race-expired = Гонка так и не началась.

## Privacy

privacy-title = Что Moo хранит о вас
privacy-stored =
    • Ваш ID в Discord и имя, которое было у вас на каждом сервере, где вы играли или получали вызов
    • Ваши игры: где и когда, ходы, подсказки и результаты
    • Ваши очки, серии и рейтинги
    Moo не может читать сообщения и использует всё это только для игры.
privacy-scratchpads = Также хранятся ваши настройки, а до конца игры — заметки и несделанный ход.
privacy-dailies = Ваши итоги дня видны на ваших серверах, а ходы — тем, кто доиграл ту же загадку. `/moo settings` скрывает ходы.
privacy-kept = Данные хранятся, пока вы их не удалите. Если Moo уберут с сервера, игры этого сервера удалятся через { $days ->
        [one] { $days } день.
        [few] { $days } дня.
       *[many] { $days } дней.
    } Игры групповой беседы — через { $idle } дней после последней игры.
privacy-traces = Чтобы удаление не давало преимущества, хеш вашего ID с секретным ключом помнит загадки дня, пока эта дата не закончится во всём мире, а недавние дуэли и рейтинг — 7 дней.
privacy-shown = Другие видят вашу статистику и место в таблицах лидеров.
privacy-hidden = **Вы скрыты:** вас нет в таблицах лидеров, а ваша статистика видна только вам.
privacy-export = Вот что Moo хранит о вас. Время указано в миллисекундах с 1970 года, дни отсчитываются оттуда же.
privacy-export-part = Вы много играли, поэтому данные придут частями. Кнопка пришлёт следующую.
privacy-delete-question = Удалить ваши игры, очки, серии, рейтинги и имя на всех серверах? Совместные игры останутся, но вместо вас в них будет «Кто-то», а в текущих дуэлях и гонках вы сдадитесь. **Это нельзя отменить.**
privacy-deleted = Данные удалены. Сообщения, уже отправленные в Discord, там и останутся. Если сыграете снова, начнёте с чистого листа.
privacy-deleting = Ваши данные удаляются. Всё произойдёт автоматически, больше ничего делать не нужно.
own-settings-title = Ваши настройки
own-settings-keypad = Всегда вводить кнопками
own-settings-keypad-explain = В игре с числами **Сделать ход** открывает кнопки с цифрами вместо формы.
own-settings-pings = Упоминать меня
own-settings-pings-explain = В дуэлях и гонках, а также в ежедневной публикации, если в ней упоминаются вчерашние игроки.
own-settings-guesses = Показывать друзьям мои ходы в загадках дня
own-settings-guesses-explain = Только участникам ваших серверов и групп, доигравшим ту же загадку.
own-settings-plain = Простой текст
own-settings-plain-explain = Поле показывается текстом, а не плитками. Это удобно для программ чтения с экрана.
button-use-tiles = Показывать плитки
own-settings-reminder = Ежедневное напоминание
own-settings-reminder-explain = Одно личное сообщение в те дни, когда вы ещё не доиграли ни одной загадки дня.
own-settings-dm-closed = Я его выключил: Discord не дал вам написать. Разрешите личные сообщения с общего сервера и включите снова.
button-no-pings = Не упоминать меня
own-settings-footer = Действуют на всех серверах и в личных сообщениях.

## Admins

settings-title = Moo на этом сервере
settings-pick-channel = Канал публикации
settings-pick-hour = Час публикации
settings-pick-language = Язык
settings-word-tomorrow = Слово дня сменит язык со следующего дня.
settings-day-held = Сегодняшние загадки останутся, пока день не закончится в обоих поясах: { $when }.
settings-post-moved = Ежедневная публикация теперь в { $time } — это ближайший час в этом поясе.
settings-zone-now = { $zone }, сейчас { $time }
offer-mention = Упоминать в публикации вчерашних игроков?
post-no-zone = Ежедневные публикации начнутся, когда я узнаю часовой пояс сервера.
own-settings-zone-explain = Для напоминания и личных сообщений со мной. Пока вы не выберете, это пояс группы, где вы играли в последний раз.
zone-offer = Ваш день сменяется в полночь по UTC, { $when }. Выбрать свой часовой пояс?
zone-time-there = Там сейчас { $time }
zone-never-changes = Часы не переводят
zone-changes = Часы переведут: { $date }
zone-ask-change = У вас { $time }. Переводят ли у вас часы?
zone-east = В других частях света
zone-west = В Америке
zone-ask-time = Который у вас сейчас час?
settings-zone = Часовой пояс
# Each line is a time zone and a city in it. This language's menu begins with them.
zones =
    Europe/Moscow Москва
    Europe/Kaliningrad Калининград
    Europe/Samara Самара
    Asia/Yekaterinburg Екатеринбург
    Asia/Omsk Омск
    Asia/Novosibirsk Новосибирск
    Asia/Irkutsk Иркутск
    Asia/Vladivostok Владивосток
    Europe/Minsk Минск
    Asia/Almaty Алматы
    Europe/Moscow Санкт-Петербург
    Europe/Berlin Берлин
    America/New_York Нью-Йорк
settings-intro = Остальные настройки — в `/moo-admin`.
settings-saved = Сохранено.
settings-on = Вкл.
settings-off = Выкл.
settings-none = Нет
settings-rules = Правила по умолчанию
settings-word-language = Язык игр в слова
settings-attempts = { $count ->
    [one] { $count } попытка
    [few] { $count } попытки
   *[many] { $count } попыток
}
settings-hints = Подсказки
settings-pause = Пауза между ходами игрока
settings-seconds = { $count ->
    [one] { $count } секунда, в общих играх
    [few] { $count } секунды, в общих играх
   *[many] { $count } секунд, в общих играх
}
settings-channels = Где можно начинать игры
settings-everywhere = Везде
settings-post = Ежедневная публикация
settings-post-next = В { $channel }, следующая { $when }
settings-post-time = Каждый день в { $time }
settings-post-mentions = Упоминает до 20 вчерашних игроков.
post-needs = В { $channel } мне нужно право «{ $permission }».
post-locked = Ветка { $channel } закрыта, поэтому я не могу там писать.
post-forbidden = Мне нельзя писать в { $channel }. Там нужны права «Просматривать канал», «Отправлять сообщения» и «Встраивать ссылки».
post-gone = Канала { $channel } больше нет.
post-role = Эту роль нельзя упоминать, поэтому уведомлений не будет. Разрешите упоминания в настройках роли.
post-stopped = Публикация остановлена. Исправьте это и включите её снова.
post-skipped = Последняя публикация могла не выйти: Discord или Moo не работал. Карточку можно отправить командой `/moo today`.
permission = { $name ->
    [view] Просматривать канал
    [send] Отправлять сообщения
    [send_in_threads] Отправлять сообщения в ветках
   *[embeds] Встраивать ссылки
}
settings-language = Язык
settings-automatic = Язык сервера
settings-season = Сезон
settings-blocked = Запрещённые слова
settings-allowed = Дополнительные слова для ходов
settings-lists = Списки слов
settings-banned = Заблокированные игроки
settings-changes = Последние изменения
settings-already-a-guess = Словом { $word } уже можно ходить, и оно не запрещено.
admin-end-question = Выберите, что завершить. В зачёт это не пойдёт, а секрет, если он есть, откроется.
admin-nothing-to-end = Здесь нечего завершать. Укажите `player`, чтобы увидеть чью-то одиночную игру или дуэль. Загадку дня завершить нельзя.
label-channel-game = Общая игра · { $name }
label-solo-game = Одиночная игра · { $name }
admin-ended = Игра завершена.
admin-end-own-duel = Завершить собственную дуэль — значит сдаться.
admin-banned = **{ $name }** больше не может пользоваться Moo на этом сервере и не показывается в таблицах. Отменить: `/moo-admin unban`.
admin-ban-resigned = У вас шла дуэль с этим игроком: считается, что вы сдались.
admin-unbanned = **{ $name }** снова может играть здесь и возвращается в таблицы.
called-off-by = Завершено: { $name }
admin-remove-question = **{ $name }**: убрать этого игрока из всех таблиц сервера за все сезоны? Очки, победы и рейтинг здесь будут сброшены, а новые игры снова пойдут в зачёт. **Это нельзя отменить.**
admin-removed = Игрок убран из таблиц этого сервера.
admin-season-question = Начать сезон { $next }? Рейтинги и таблицы за всё время начнутся заново, а сезон { $season } останется доступен в `/moo leaderboard`. Таблицы за неделю и месяц, как и серии, сохранятся. **Это нельзя отменить.**
admin-season-begun = Сезон { $season } начался.
admin-export = Таблица сезона { $season }. Игроков: { $count }.

## Word lists

list-taken = Слов: { $count }
list-how-to-play = Чтобы сыграть, введите `/moo start` и выберите этот список в `list`. Очков такие игры не дают.
list-column = Откуда взяты слова: { $name }
list-changed = Исправлено или сокращено: { $count }
list-no-meanings = Без значений
list-add-column = Добавить ещё столбец со словами
list-unused-columns = Не используются: { $name }
list-meanings = Откуда взяты значения: { $name }
list-preview = Пока ничего не сохранено. Всё верно?
list-column-number = Столбец { $number }
list-pick-column = Взять слова из другого столбца
list-pick-sheet = Взять другой лист
list-pick-meanings = Взять значения из другого столбца
list-every-column = Все столбцы
list-no-meaning = Взяты, хотя у них нет значения: { $count }
file-one-sheet = Я прочитал только лист «{ $name }».
list-damaged = при сохранении потерялась буква. Сохраните оригинал в UTF-8 или .xlsx
list-slur = оскорбление в одном из моих языков. Если в вашем это не так, его можно оставить ниже
list-page = Страница { $page } из { $pages } · слов: { $count }
list-is-open = Игроки могут открыть этот список из любой игры по нему.
button-view-list = Посмотреть список
button-save = Сохранить
button-study = Изучить список
button-download = Скачать
button-keep-slurs = Оставить: здесь это обычные слова
button-open-list = Открыть игрокам
button-close-list = Скрыть от игроков
button-skip-first-row = Пропустить первую строку
button-keep-first-row = Оставить первую строку
form-list-placeholder = Слово из списка «{ $name }»
refuse-not-in-list = Такого слова в этом списке нет.
refuse-list-against-moo = Я знаю весь список, так что борьбы не выйдет. Вызовите человека или используйте `/moo start`.
refuse-list-moved-on = Список изменился с начала этой игры, поэтому подсказки нет.
refuse-list-is-closed = Администратор скрыл этот список.
refuse-list-is-in-cup = По этому списку идёт турнир. Изучать его снова можно будет после окончания.
list-how-to-separate = Запишите каждое слово на отдельной строке или разделите слова запятыми.
list-skipped = Пропущено ({ $count }): { $cause }
list-entry = { $text } (строка { $line })
list-duplicate = уже есть в списке
list-empty = ячейка для слова пуста
list-heading = заголовок
list-several-words = больше одного слова
list-too-short = короче { $least } букв
list-too-long = длиннее { $most } букв
list-not-letters = есть не только буквы
list-replace-question = Список **{ $name }** уже есть (слов: { $count }). Заменить его этим?
list-delete-question = Удалить список **{ $name }** (слов: { $count })? Начатые игры продолжатся.
list-deleted = Список **{ $name }** удалён.
file-too-large = Файл слишком большой: максимум { $most } КиБ.
file-too-large-unpacked = В книге слишком много листов или ячеек, либо больше { $most } МиБ после распаковки или { $text } МиБ текста. Сохраните слова как CSV.
file-no-such-column = В файле нет такого столбца. Укажите его заголовок или номер от 1 до { $count }.
file-too-many-words = В файле слишком много слов: максимум { $most }.
file-too-many-entries = Файл слишком длинный: строк или записей, включая повторы, может быть не больше { $most }.
file-not-fetched = Не удалось получить файл из Discord. Попробуйте ещё раз.
file-not-text = Не могу прочитать это как список. Сохраните как .xlsx либо как CSV или текст в UTF-8.
file-locked = Эта книга защищена паролем или сохранена в старом формате .xls. Сохраните копию в .xlsx без пароля.
file-encoding = Я прочитал файл как { $name }. Если буквы искажены, сохраните его в UTF-8 или .xlsx.
file-no-words = Я не нашёл в файле ни одного подходящего слова.

## The coach

place = { $place ->
        [1] первом
        [2] втором
        [3] третьем
        [4] четвёртом
        [5] пятом
        [6] шестом
        [7] седьмом
        [8] восьмом
        [9] девятом
        [10] десятом
        [11] одиннадцатом
       *[12] двенадцатом
    }
count-in-words = { $count ->
       [0] ноль
       [1] один
       [2] два
       [3] три
       [4] четыре
       [5] пять
       [6] шесть
       [7] семь
       [8] восемь
       [9] девять
      *[other] { $count }
    }
list-comma = {", "}
list-and = { $most } и { $last }
list-or = { $most } или { $last }
sentence-gap = {" "}
step-found = В { $guess } символов из секрета — { $found }.
step-bulls = В { $guess } — { $bulls }.
step-no-bulls = Тогда { $symbols } — не на своём месте.
step-no-cows = В { $guess } нет коров, поэтому { $symbol } либо стоит на { $place } месте, либо не входит в секрет.
step-only-place = Где может стоять { $symbol }?
step-only-digit = Какая цифра может стоять на { $place } месте?
step-length = В секрете ровно { $length }.
step-count = В { $guesses } найдено всего { $found }, поэтому ещё { $rest } — среди { $others }.
step-count-all = В { $guesses } найдены все символы секрета — { $found }.
step-compare = В { $guess } найдено { $found }, а в { $other } — только { $other_found }. В обоих есть { $shared }, значит, счёт упал на { $lost } из-за замены { $own } на { $others }.
step-compare-same = В { $guess } и в { $other } найдено поровну — { $found }. В обоих есть { $shared }, значит, { $own } и { $others } либо оба входят в секрет, либо оба не входят.
step-compare-bulls = В { $guess } — { $bulls }, а в { $other } — { $other_bulls }. Разница только одна: { $others } вместо { $own }.
suppose-in = Допустим, в секрете есть { $symbol }.
suppose-out = Допустим, { $symbol } не входит в секрет.
suppose-at = Допустим, { $symbol } стоит на { $place } месте.
step-impossible = Так не бывает.
step-too-many = Но тогда вышло бы { $found }.
step-too-few = Но тогда вышло бы самое большее { $found }.
step-refuted = Предположение неверно.
fact-in = В секрете есть { $subject }.
fact-out = Исключаем { $subject }.
fact-dud = { $subject } — { $count ->
        [1] пустышка
       *[other] пустышки
    }.
fact-at = Секрет выглядит так: { $subject }.
fact-not-at = { $subject } не стоит на { $places } месте.
so-in = Значит, в секрете есть { $subject }.
so-out = Значит, исключаем { $subject }.
so-at = Значит, секрет выглядит так: { $subject }.
so-not-at = Значит, { $subject } не стоит на { $places } месте.
then-in = Тогда в секрете есть { $subject }.
then-out = Тогда исключаем { $subject }.
then-at = Тогда секрет выглядел бы так: { $subject }.
then-not-at = Тогда { $subject } не стоит на { $places } месте.
fact-repeat = ещё один символ { $symbol }
hint-pattern = Я сверился со словарём: всё, что подходит к вашим ходам, выглядит так: { $pattern }.
hint-somewhere = Где-то в слове: { $symbols }
hint-letter = Дарю букву: на { $place } месте стоит { $symbol }. Получается { $pattern }.
hint-forced = Я проверил всё, что подходит к вашим ходам: на { $place } месте всегда { $symbol }. Получается { $pattern }.
hint-try = Попробуйте { $guess }.
hint-tests = Так вы проверите то, что ещё неясно: { $symbols }.
hint-could-win = Этот ход подходит ко всем результатам и может выиграть.
hint-cannot-win = Он не выиграет, но его результат скажет многое.
mistake-duds = В { $guess } место потрачено на пустышки: { $symbols }.
mistake-clue = Вариант { $guess } не мог быть секретом. Иначе у { $earlier } вышло бы «{ $instead }», а вышло «{ $score }».
mistake-little = В { $guess } мало нового. Ход { $better } проверил бы сразу { $symbols }.
mistake-name = { $lesson ->
        [drop-duds] Повтор пустышки
        [fit-clues] Противоречит прошлому ходу
       *[test-open] Мало нового
    }
lesson-name = { $lesson ->
        [crossing-out] Вычёркивание
        [counting] Подсчёт
        [comparing] Сравнение
        [placing] Расстановка
        [supposing] Допущение
        [drop-duds] Без пустышек
        [fit-clues] Учитывайте все ходы
       *[test-open] Пробуйте новое
    }
lesson-text = { $lesson ->
        [crossing-out] Сложите быков и коров: столько цифр **найдено**. Вычеркните те, которых точно нет. Если осталось ровно столько, все они есть в секрете.
        [counting] В секрете всего четыре цифры. Сложите быков и коров в ходах без общих цифр — и узнаете, сколько осталось на цифры, которых вы не пробовали.
        [comparing] Найдите два почти одинаковых хода. Если их результаты разные, причина — в цифре, которую вы заменили.
        [placing] Бык — это цифра на своём месте. Вычеркните цифры, которые быком быть не могут: оставшаяся и стоит на своём месте. Ход без быков показывает, где его цифры не стоят.
        [supposing] Если сразу ничего не видно, допустите, что какая-то цифра есть или что её нет, и пройдите по ходам. Вышло противоречие — верно обратное.
        [drop-duds] Если нет ни быков, ни коров, все цифры хода — **пустышки**. Каждая пустышка в новом ходе занимает место и ничего нового не проверяет.
        [fit-clues] Перед ходом представьте, что он и есть секрет. Получил бы каждый прежний ход тот же результат? Тогда он может выиграть, да и расскажет обычно много.
       *[test-open] Сначала выясните, какие цифры есть, а уже потом — их порядок. Если совпадений мало, переставлять те же цифры почти бесполезно.
    }
lesson-ask-in = Какая цифра точно есть?
lesson-ask-out = Какой цифры точно нет?
lesson-ask-first = Какая цифра стоит первой?
lesson-ask-guess = Какой следующий ход лучше?
lesson-right = ✅ Да, { $answer }.
lesson-wrong = Не совсем: это { $answer }.
lessons-title = Играть лучше
lessons-intro = Пять приёмов и три полезные привычки. Каждый урок — минута и одна задачка. Со словами они тоже работают.
lessons-pick = Выберите урок
progress-weeks = Ходы сверх нормы в победах за каждую неделю, с загадками дня. Чем меньше, тем лучше.
progress-better = В последних победах вы тратили на **{ $guesses }** хода меньше, чем раньше.
progress-wins-more = Вы выиграли **{ $recent }%** последних игр, а раньше выигрывали { $earlier }%.
progress-mistake = Над чем поработать: **{ $lesson }**. Недавних игр, где это помогло бы: { $games }.
hint-fitting = { $kind ->
    [common] { $count ->
        [1] Подходит только 1 распространённое слово.
        [one] Подходит ещё { $shown } распространённое слово.
        [few] Подходят ещё { $shown } распространённых слова.
       *[many] Подходят ещё { $shown } распространённых слов.
    }
    [words] { $count ->
        [1] Подходит только 1 слово.
        [one] Подходит ещё { $shown } слово.
        [few] Подходят ещё { $shown } слова.
       *[many] Подходят ещё { $shown } слов.
    }
   *[numbers] { $count ->
        [1] Подходит только 1 число.
        [one] Подходит ещё { $shown } число.
        [few] Подходят ещё { $shown } числа.
       *[many] Подходят ещё { $shown } чисел.
    }
}
review-coach-against-adversary = Тренеру, как бы секрет ни уворачивался, нужно ходов — { $count }: { $guesses }.
hint-optimal = Попробуйте { $guess }: в среднем ни один ход не ведёт к победе быстрее.
hint-good = Попробуйте { $guess }: ход хороший, хотя и не доказано, что лучший.
hint-count = { $count ->
    [one] Взята { $count } подсказка
    [few] Взято { $count } подсказки
   *[many] Взято { $count } подсказок
}
hint-cost = { hint-count }: победа принесёт { $percent }% очков
hint-cost-in-guesses = { hint-count }: в зачёте ходов больше на { $guesses }
hint-cost-and-average = { hint-cost }, а в среднем результате будет +{ $guesses } к ходам
hint-price = Подсказка — это ещё и +{ $guesses } хода в среднем результате.
hint-takers = Подсказки брали: { $names }
assist-offer = Сложно? Помощник раскрасит то, что уже доказано.
assist-legend = Что следует из ваших ходов: бледного нет, синее есть, зелёное стоит на своём месте.
assist-price = Как только он раскрасит плитку, победа принесёт половину очков. Он работает, пока вы его не выключите.
assist-price-daily = Решение сохранит серию и принесёт 3 очка лиги. Помощник работает, пока его не выключить.
assist-next-on = Помощник включён для следующих игр. Он раскрашивает плитки по результатам ваших ходов.
assist-next-off = Помощник выключен для следующих игр. Вернуть его можно кнопкой на поле.
assist-try-without = Отличная серия! Попробуете без помощника? Очков будет вдвое больше.
assist-why = Почему такой цвет?
assist-why-which = Выберите плитку, и я покажу, как это следует из ваших ходов. Это бесплатно.
assist-why-out = { $symbol } нет ни в одном { $kind ->
        [words] распространённом слове
       *[numbers] числе
    }, которое подходит ко всем вашим результатам.
assist-why-in = { $symbol } есть в каждом { $kind ->
        [words] распространённом слове
       *[numbers] числе
    }, которое подходит ко всем вашим результатам.
assist-why-placed = { assist-why-in } И везде — на { $place } месте.
review-title = Разбор: { $secret }
review-skill = Мастерство **{ $skill }**/100
review-lucky = удача сберегла **{ $guesses }** хода
review-unlucky = невезение стоило **{ $guesses }** хода
review-praise = Отлично: ход { $guess } сократил число вариантов с { $before } до { $after }.
review-no-guesses = Сделайте ход, прежде чем сдаться: любой первый ход отсеивает почти все варианты.
review-no-mistake = Вредных привычек в этой игре я не нашёл.
review-others = Другие ваши игры
review-footer = Мастерство — это выбор ходов, удача — их исход.
review-left = вариантов: { $before } → { $after }
review-coach = Тренер: { $guess }
review-coachs-game = Тренер отгадывает за { $count ->
        [one] { $count } ход:
        [few] { $count } хода:
       *[many] { $count } ходов:
    } { $guesses }.
chart-title = Осталось вариантов
chart-guesses = Ходы
chart-player = Игрок
chart-coach = Тренер
chart-alt = График числа оставшихся вариантов в начале и после каждого хода. Игрок: { $player }. Тренер: { $coach }.

## The reversed game

crack-title = Отгадываю число · загадывает { $name }
crack-opening = Загадайте число по правилам выше. Я буду угадывать, а вы — оценивать каждый ход.
crack-guess = Это { $guess }?
crack-legend =
    Б, быки: верная цифра на своём месте
    К, коровы: верная цифра не на своём месте
crack-cracked = { $count ->
    [1] Отгадал с первого хода!
    [one] Отгадал за { $count } ход!
    [few] Отгадал за { $count } хода!
   *[many] Отгадал за { $count } ходов!
}
crack-stumped = Ни одно число не подходит под все эти ответы: в один из них вкралась ошибка.
crack-form-title = Какое число вы загадали?
crack-form-label = Ваше число: { $symbols }
crack-form-placeholder = Я покажу, в каком ответе ошибка
crack-number = Вы загадали { $secret }.
crack-slip = Ход { $number }: ваш ответ на { $guess } — { $said }, а на самом деле там { $right }.
crack-no-slip = Все ответы были верны, так что это число по-прежнему подходит. Вернитесь и пересчитайте мой последний ход.

## moo solve

solve-classic-only = --all и --search работают только для четырёх разных цифр, с --leading-zero или без.
solve-too-many = Условий может быть не больше { $most }.
solve-bad-clue = Условие { $number }: { $cause }
solve-clue-form = Запишите его в виде ХОД=БЫКИ,КОРОВЫ, например 1234=1,0.
solve-contradiction = { $count ->
    [1] Ни один секрет не подходит под это условие: { $clues }
   *[other] Эти условия противоречат друг другу: { $clues }
}

## Commands, each in at most 100 characters

command-moo = Играть в «Быки и коровы»
command-start = Начать игру
command-start-game = Угадывать число или слово (по умолчанию: числа)
command-start-length = 3–6 цифр, 3–7 букв или до 12 в списке
command-language = Язык слов
command-start-mode = Играть в одиночку (solo, по умолчанию) или всем каналом (channel)
command-start-attempts = Сколько у вас попыток (по умолчанию: 10 в классической игре, 200 в словах)
command-start-repeats = Могут ли символы повторяться? (по умолчанию: в числах нет, в словах да)
command-start-leading-zero = Может ли число начинаться с 0? (по умолчанию: нет)
command-start-hard = Каждый ход должен сходиться со всеми прошлыми результатами
command-start-adversary = Секрет уворачивается от ходов, пока может. Без очков
command-start-private = Игра видна только вам
command-start-list = Взять секрет из списка слов этого сервера
command-guess = Сделать ход
command-guess-guess = Ваше число или слово
command-to = Ваша игра или общая игра канала (по умолчанию: та, где вы ходили в последний раз)
command-board = Показать вашу игру
command-giveup = Сдаться и узнать секрет
command-hint = Личная подсказка. Стоит четверть очков, а в загадке дня — два хода
command-review = Разобрать с тренером последнюю сыгранную здесь игру
command-crack = Загадайте число, а Moo его отгадает
command-crack-length = От 3 до 6 разных цифр (по умолчанию: 4)
command-daily = Загадка дня: одна на всех, сыграть можно только раз
command-daily-game = Какая из загадок дня: число (numbers, по умолчанию), слово (words) или задача (logic)
command-today = Загадки дня и кто здесь уже сыграл
command-puzzle = Решайте логические задачи, сколько захотите; видно только вам
command-puzzle-level = Сложность (по умолчанию: средняя)
command-duel = Вызвать игрока или Moo на классическую игру вдвоём
command-duel-opponent = Кого вызвать (по умолчанию: любого желающего)
command-duel-strength = Сыграть против Moo на этом уровне сложности
command-duel-pace = live — 10 минут на ход, slow — сутки (по умолчанию: live)
command-host = Загадать секрет для всего канала
command-host-game = Число или слово (по умолчанию: что введёте)
command-host-length = От 3 до 6 цифр или от 3 до 7 букв (по умолчанию: сколько введёте)
command-race = Устроить гонку: много игроков, один секрет, побеждает тот, у кого меньше ходов
command-privacy = Посмотреть, скачать или удалить то, что Moo хранит о вас
command-settings = Изменить свои настройки
command-help = Правила игры на одном экране
command-stats = Показать статистику игрока
command-stats-player = Чья статистика (по умолчанию: ваша)
command-leaderboard = Показать лучших игроков сервера
command-leaderboard-board = Что сравнивать (по умолчанию: очки)
command-leaderboard-period = За какой период учитывать игры (по умолчанию: за всё время)
command-leaderboard-game = Только числа (numbers) или только слова (words); по умолчанию — всё вместе
command-season = Какой сезон (по умолчанию: текущий)
command-admin = Настроить Moo на этом сервере
command-admin-settings = Показать настройки сервера
command-admin-rules = Изменить правила по умолчанию. Без параметров вернутся правила Moo
command-admin-hints = Включить или выключить подсказки
command-admin-enabled = Включить (True) или выключить (False)
command-admin-pause = Задать паузу между ходами одного игрока в общей игре
command-admin-pause-seconds = Длительность в секундах; 0 — без паузы
command-admin-channel = Выбрать каналы, где можно начинать игры. Если не выбран ни один — можно везде
command-admin-channel-channel = Канал вместе с его ветками
command-admin-channel-allowed = Добавить в список (True, по умолчанию) или убрать из него (False)
command-admin-daily = Раз в день публиковать загадки дня и вчерашние результаты
command-admin-daily-channel = Где публиковать (по умолчанию: здесь)
command-admin-daily-hour = Час публикации, от 0 до 23 по времени сервера (по умолчанию: прежний или 0)
command-admin-daily-role = Какую роль упоминать в публикации
command-admin-timezone = Часовой пояс, по которому на сервере меняется день
command-admin-timezone-zone = Крупный город или текущее время там, например 14:35
command-admin-language = Выбрать язык слов и публичных игр
command-admin-language-language = Язык
command-admin-end = Завершить зависшую игру, дуэль или гонку в этом канале
command-admin-end-player = Чья одиночная игра или дуэль (по умолчанию: общая игра или гонка в канале)
command-admin-remove = Убрать игрока из таблиц этого сервера
command-admin-player = Игрок
command-cup = Сыграть в турнире сервера или открыть таблицу
command-admin-cup = Провести турнир: одни секреты для всех, каждый в своём темпе
command-admin-cup-name = Название
command-admin-cup-rounds = Сколько секретов (по умолчанию: 5)
command-admin-cup-hours = Сколько часов он идёт (по умолчанию: 48)
command-admin-cup-starts-in = Через сколько часов начать (по умолчанию: сейчас)
command-admin-ban = Закрыть игроку доступ к Moo на сервере
command-admin-unban = Снять запрет
command-admin-season = Начать новый сезон; прошлый останется доступен для просмотра
command-admin-export = Скачать таблицу результатов в формате CSV
command-admin-word = Запретить слово или разрешить недостающее как ход
command-admin-word-word = Слово
command-admin-word-rule = Запретить, разрешить или отменить
command-admin-upload = Добавить или заменить свой список слов на любом алфавите
command-admin-upload-name = Название списка, по которому его будут выбирать игроки
command-admin-upload-file = Текст, CSV или .xlsx: только слова или столбец слов рядом со значениями
command-admin-upload-header = Первая строка — заголовок? (по умолчанию: Moo определит сам)
command-admin-upload-column = Заголовок или номер столбца со словами
command-admin-delete-list = Удалить один из списков слов этого сервера

## The terminal

terminal-intro =
    «Быки и коровы»: отгадайте секрет по результатам своих ходов.
    Бык — верный символ на своём месте, корова — верный символ не на своём
    месте. Если в ходе нет ни быков, ни коров, все его символы — пустышки.
    Введите ? для подсказки или /giveup, чтобы узнать секрет.
terminal-ask-kind = Числа или слова? Введите numbers или words [numbers]
terminal-bad-kind = Введите numbers (числа) или words (слова).
terminal-ask-length = Сколько букв, от { $least } до { $most }? [{ $default }]
terminal-ask-secret = Секрет (ввод скрыт):
terminal-prompt = Ход { $number }. { $left }>
terminal-ask-again = Сыграем ещё? [д/Н]
terminal-ask-again-or-review = Сыграем ещё? [д/Н или р — разбор этой игры]
terminal-hint-more = Введите ? ещё раз, и я предложу хороший ход.
terminal-crack-intro =
    Загадайте такое число. На каждый мой ход вводите число быков (верная цифра
    на своём месте), а затем коров (верная цифра не на своём месте), например 1 2.
    Чтобы отменить ответ, введите букву о.
terminal-crack-prompt = Ход { $number }: это { $guess }?
terminal-bad-score = Введите число быков, а затем коров, например 1 2.
terminal-impossible-score = Ни одно число не даёт такого результата. Пересчитайте, пожалуйста.
terminal-bad-answer = Введите «да» или «нет».
terminal-yes = да
terminal-no = нет
terminal-bye = Спасибо за игру!

## The page of the demo.

demo-about = Это настоящий бот на вымышленном сервере. Страница лишь похожа на Discord. Игроки с пометкой (sim) ненастоящие, и ничего не сохраняется.
demo-tip = Нажмите на загадку в карточке или введите /, чтобы увидеть команды. Для дуэли вызовите Friend, а затем сыграйте за него.
demo-person = Играть за
demo-language = Язык
demo-dark = Тёмная тема
demo-phone = Ширина телефона
demo-next-day = Следующий день
demo-direct = ЛС с Moo
demo-type = Введите /, чтобы увидеть команды Moo
demo-private = Это видно только вам
demo-thinking = Думаю…
demo-refused = Discord отклонил бы это:
demo-unanswered = Moo не ответил.
demo-stopped = Демо завершено. Запустите moo demo, чтобы начать заново.
demo-send = Отправить
demo-no-messages = Сюда приходят напоминания. Включите их в /moo settings.
