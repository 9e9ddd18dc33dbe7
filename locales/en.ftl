# Every word that a player reads, in Fluent syntax: https://projectfluent.org
# Discord renders markdown in all but titles of forms, footers, buttons and the terminal.

## Rules

kind-numbers = Numbers
kind-words = Words
symbols = { $kind ->
    [words] { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
   *[numbers] { $count ->
        [one] { $count } digit
       *[other] { $count } digits
    }
}
rule-repeats = repeats allowed
rule-no-repeats = no repeats
rule-leading-zero = may start with 0
rule-no-leading-zero = no leading 0
rule-hard = hard mode
bulls = { $count ->
    [one] { $count } bull
   *[other] { $count } bulls
}
cows = { $count ->
    [one] { $count } cow
   *[other] { $count } cows
}
score = { $bulls } and { $cows }
legend-bull = Bull: { $kind ->
        [words] right letter,
       *[numbers] right digit,
    } right place
legend-cow = Cow: { $kind ->
        [words] right letter,
       *[numbers] right digit,
    } wrong place

## The board

board-title-solo = { $kind } · { $name }’s game
board-title-channel = { $kind } · channel game
board-opening = I’ve picked a secret { $kind ->
        [words] word.
       *[numbers] number.
    }
board-how-to-guess = Press **Guess**, or type `/moo guess`.
board-open-to-all = Anyone here can guess.
board-rounds = Rounds { $first }–{ $last } of { $total }
board-duds = Duds: { $symbols }
board-attempts-left = { $count ->
    [one] Last attempt!
   *[other] { $count } attempts left
}
board-won = { $guesses ->
    [one] Solved on the first guess!
   *[other] Solved in { $guesses } guesses!
}
board-found-by = { $name } found it.
board-lost = Out of attempts
board-given-up = Given up
board-abandoned = Ended after { $days } idle days
board-secret = The secret was { $secret }.
board-meaning = Meaning: { $meaning }
board-points = +{ $points } points
board-under-par = under par ({ $par })
board-over-par = par is { $par }
board-more-helpers = +{ $points } each for { $count } more
already-running = { $mode ->
    [channel] This channel already has a game, so here it is.
   *[solo] You already have a game here, so here it is. To start afresh, finish it or give up.
}
unknown-player = Someone

## Buttons and forms

button-guess = Guess
button-give-up = Give up…
button-confirm-give-up = Yes, give up
button-keep-playing = Keep playing
button-play-again = Play again
button-hint = Hint (−{ $percent }%)
button-suggest = Suggest a guess (−{ $percent }%)
button-review = Review
button-score = { $bulls }B { $cows }C
button-thats-it = That’s it!
button-none-of-these = None of these
button-undo = Undo
button-reveal = Tell my number
button-resume = Back to round { $round }
button-earlier = Earlier
button-later = Later
button-help = How to play
button-start-numbers = Play numbers
button-start-words = Play words
button-start-together = Play as a channel
button-leaderboard = Leaderboard
button-previous = Previous
button-next = Next
form-title = Round { $round }
form-label = Your guess: { $symbols }
form-last = Last: { $guess }, { $score }
give-up-question = { $mode ->
    [channel] End this game for the whole channel? Everyone will see the secret.
   *[solo] Give up this game? You’ll see the secret, and it counts as a loss.
}
give-up-done = You gave up. The secret was **{ $secret }**.
give-up-cancelled = Good call. The game goes on.

## Refusals

refuse-length = { $kind ->
    [words] A word game has { $least } to { $most } letters.
   *[numbers] A number game has { $least } to { $most } digits.
} Pick a length in that range.
refuse-attempts = A game can have 1 to { $most } attempts.
refuse-leading-zero-in-words = A leading zero is for number games only. Leave that option out, or play numbers.
refuse-private-channel-game = A channel game is for everyone here, so it can’t be private. Choose `mode:channel` or `private:True`, not both.
refuse-cannot-share = Discord shows my replies here to you alone, so others couldn’t see a channel game. Play solo, or ask an admin to add Moo to the server or to allow Use External Apps.
refuse-too-long = That’s too long for a guess: the limit is { $most } characters.
refuse-unreadable = I can’t read { $symbol } as part of a guess. Use { $kind ->
        [words] the letters A to Z.
       *[numbers] the digits 0 to 9.
    }
refuse-wrong-symbol = { $kind ->
    [words] This game is played with letters, and { $symbol } is a digit.
   *[numbers] This game is played with digits, and { $symbol } is a letter.
}
refuse-wrong-length = The secret has { $wanted }, and that has { $got }.
refuse-repeated = { $symbol } appears more than once, and this game has no repeats.
refuse-leading-zero = In this game a number can’t start with 0.
refuse-unknown-word = That isn’t in my word list.
refuse-already-played = { $guess } was already played in round { $round }. It scored { $score }.
refuse-only-duds = { $guess } is all duds: none of it is in the secret.
refuse-contradicts = Hard mode: a guess must fit every clue. In round { $round }, { $earlier } scored { $score }. If { $guess } were the secret, it would have scored { $instead }.
refuse-free = That cost no round.
refuse-no-game = { $mode ->
    [channel] This channel has no game running. Start one?
   *[solo] You have no game running here. Start one?
}
refuse-last-board = No game is running here. This was the last one.
refuse-over = { $outcome ->
    [won] That game is over: { $name } solved it with **{ $secret }**.
    [lost] That game ran out of attempts. It was **{ $secret }**.
    [abandoned] That game ended after { $days } idle days. It was **{ $secret }**.
   *[given_up] That game was given up. It was **{ $secret }**.
} Start another?
refuse-gone = I no longer have that game. Start a new one?
refuse-not-your-game = That’s { $name }’s game. Start your own?
refuse-not-idle-yet = Only { $name }, who started this game, or a moderator can give it up now. If no one guesses, anyone can { $when }.
refuse-stats-outside-server = Outside a server I show only your own stats. Ask in a server that you share.
refuse-unknown = I don’t know that button or command; it may be from another version of Moo. `/moo board` shows your game.
refuse-nothing-to-review = There’s no finished game here to review. Finish one, or start one?
refuse-moved-on = There has been a guess since, so I gave no hint and it cost nothing. Ask again if you still want one.
refuse-bystander = A hint costs everyone in this game points, so make a guess first.
refuse-coach-busy = The coach is busy with other players. That cost nothing; try again in a moment.
refuse-not-your-number = Only the player who thought of this number can score it. Try me yourself with `/moo crack`.
refuse-flood = Easy there! That was too fast, so I skipped it. Try again in a second.
refuse-busy = My database is busy, so that wasn’t played. Nothing was lost; please try again.
refuse-unwritable = I can’t save right now, so that wasn’t played. Your game is as it was. If this lasts, tell whoever hosts Moo.
refuse-too-slow-for-form = Sorry, I was too slow to open the form. Please press again.
refuse-fault = Sorry, something went wrong on my side. `/moo board` shows where your game stands. Reference for whoever hosts Moo: `{ $reference }`

## Help

help-title = How to play Bulls and Cows
help-intro = I pick a secret and score each guess.
help-bull = **Bull**: right symbol, right place
help-cow = **Cow**: right symbol, wrong place
help-goal = Get all bulls to win.
help-example = **{ $kind }.** Say the secret is { $secret }:
help-example-numbers = In 1648, the 4 is a bull and the 8 a cow.
help-example-words = ROMP scored nothing, so R, O, M and P are **duds**: none is in the secret.
help-free = A mistyped or repeated guess costs nothing.
help-commands =
    `/moo start` length, hard mode and more
    `/moo guess` or the **Guess** button
    `/moo board` brings your game back
    `/moo hint` a nudge, for some points
    `/moo review` learn from your last game
    `/moo crack` I guess your number
    `/moo giveup` shows the secret
    `/moo stats` your record
    `/moo leaderboard` the server’s best

## Stats and leaderboards

stats-title = { $name }’s stats
stats-in-server = Games in this server
stats-everywhere = Games in all servers and DMs
stats-empty = No finished games yet.
stats-played = Played **{ $played }** · won **{ $won }** ({ $percent }%)
stats-points = Points **{ $points }**
stats-streak = win streak **{ $streak }**
stats-against-par = Average against par **{ $average }**
stats-average = Average win **{ $average }** guesses · best **{ $best }**
stats-distribution = Wins by number of guesses
stats-footer = Streak, averages and bars count solo games.
measure-points = Points
measure-average = Average
measure-wins = Wins
period-week = This week
period-month = This month
period-all = All time
leaderboard-value = { $measure ->
    [wins] { $count ->
        [one] { $value } win
       *[other] { $value } wins
    }
    [points] { $value } pts
   *[average] { $value }
}
leaderboard-empty = No one is on this board yet.
leaderboard-own-place = You are **#{ $rank }** with { $value }.
leaderboard-unranked = Win a game to get on this board.
leaderboard-unrated = { $count ->
    [one] Finish { $count } more solo game to be ranked.
   *[other] Finish { $count } more solo games to be ranked.
}
leaderboard-resets = Starts afresh { $when }.
leaderboard-explain-points = A classic win earns about 100: more for harder rules or fewer guesses. A channel game’s points are shared.
leaderboard-explain-average = Guesses above par, which is what careful play needs under the same rules. Lower is better. A loss counts as +{ $loss }, and a hint as { $hint } guesses.
leaderboard-explain-wins = Games won. A channel win counts for everyone who guessed.
leaderboard-own-title = { $name }’s record
leaderboard-own-footer = Leaderboards belong to servers. This is your own record from everywhere.

## The coach

place = { $place ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
   *[7] seventh
}
hint-fitting = { $kind ->
    [common] { $count ->
        [one] Only 1 common word still fits.
       *[other] { $shown } common words still fit.
    }
    [words] { $count ->
        [one] Only 1 word still fits.
       *[other] { $shown } words still fit.
    }
   *[numbers] { $count ->
        [one] Only 1 number still fits.
       *[other] { $shown } numbers still fit.
    }
}
hint-at = The { $place } { $kind ->
        [words] letter
       *[numbers] digit
    } must be { $symbol }.
hint-not-at = The { $place } { $kind ->
        [words] letter
       *[numbers] digit
    } can’t be { $symbol }.
hint-present = { $symbol } must be somewhere in the secret.
hint-absent = You can rule out: { $symbols }
hint-likeliest = The likeliest { $kind ->
        [words] letter
       *[numbers] digit
    } is { $symbol }: { $percent }% of them have it.
hint-optimal = Try { $guess }: on average, no guess wins sooner.
hint-good = Try { $guess }: it’s a good guess, though not proven the best.
hint-count = { $count ->
    [one] { $count } hint taken
   *[other] { $count } hints taken
}
hint-cost = { hint-count }: a win earns { $percent }% of its points
review-title = Review of { $secret }
review-left = { $before } → { $after } left
review-skill = skill { $skill }
review-lucky = lucky
review-unlucky = unlucky
review-ignored = Ruled out by round { $round } ({ $earlier })
review-same-as-coach = The coach’s choice too
review-as-good = As telling as the coach’s { $guess }
review-coach = Coach: { $guess }
review-coach-optimal = Coach: { $guess } (optimal)
review-lesson = The lesson
review-coachs-game = The coach finds it in { $count }: { $guesses }.
review-footer = Skill is what a guess could be expected to reveal, and its chance to win, against 100 for the coach’s. Luck is how it then turned out.
lesson-no-guesses = Make a guess before you give up: any first guess rules out most secrets.
lesson-flawless = Nothing to fix. Every guess was about as good as the coach’s.
lesson-keep-going = The guesses were sound. The game just ended before they could pay off.
lesson-could-not-win = In round { $round }, { $guess } couldn’t win, as { $earlier } had scored { $score }; { $coach } could. Late in a game, check an idea against every row before you play it.
lesson-never-a-secret = In round { $round }, { $guess } fitted the clues but is never a secret; { $coach } could have won. Secrets are everyday words, and not plurals or other inflections.
lesson-ignored = In round { $round }, { $guess } couldn’t be the secret, as { $earlier } had scored { $score }, and it revealed less than { $coach } would have. Test a guess against the earlier rows first.
lesson-weak = In round { $round }, with { $left } left, { $guess } scored alike against too many of them; { $coach } splits them better. Prefer a guess whose score you can’t predict.
chart-title = Secrets left
chart-rounds = Guesses
chart-player = Player
chart-coach = Coach
chart-alt = A line chart of the secrets left, at the start and after each guess. Player: { $player }. Coach: { $coach }.

## The reversed game

crack-title = Cracking { $name }’s number
crack-opening = Think of such a number, and score my guesses.
crack-guess = Is it { $guess }?
crack-legend =
    B, bulls: right digit, right place
    C, cows: right digit, wrong place
crack-cracked = { $count ->
    [one] Cracked on the first guess!
   *[other] Cracked in { $count } guesses!
}
crack-stumped = No number fits all of those scores, so one of them slipped.
crack-form-title = What was your number?
crack-form-label = Your number: { $symbols }
crack-form-placeholder = I’ll show you which score slipped
crack-number = Your number was { $secret }.
crack-slip = In round { $round } you scored { $guess } as { $said }, but it has { $right }.
crack-no-slip = Those scores were all right, so that number still fits. Go back and count my last guess again.

## moo solve

solve-classic-only = --all and --search are for four distinct digits, with or without --leading-zero.
solve-too-many = There can be at most { $most } clues.
solve-bad-clue = Clue { $number }: { $cause }
solve-clue-form = Write it as GUESS=BULLS,COWS, such as 1234=1,0.
solve-contradiction = { $count ->
    [one] No secret can give this clue: { $clues }
   *[other] These clues contradict each other: { $clues }
}

## Commands

command-moo = Play Bulls and Cows
command-start = Start a game
command-start-game = Guess a number or a word (default: numbers)
command-start-length = 3 to 6 digits, or 3 to 7 letters (default: 4)
command-start-mode = Play alone, or with everyone in this channel (default: solo)
command-start-attempts = How many guesses you get (default: 10 in the classic game, 200 with words)
command-start-repeats = May a symbol appear twice? (default: no for numbers, yes for words)
command-start-leading-zero = May the number start with 0? (default: no)
command-start-hard = Every guess must fit all the clues so far
command-start-private = Only you can see the game
command-guess = Make a guess
command-guess-guess = Your number or word
command-to = Your own game or the channel’s (default: the one you last played)
command-board = Show your game
command-giveup = Give up and see the secret
command-hint = Get a private hint. It costs a quarter of the game’s points, and two guesses in your average
command-review = Go through the last game here with the coach
command-crack = Think of a number, and Moo guesses it
command-crack-length = 3 to 6 different digits (default: 4)
command-help = Learn the game in one screen
command-stats = Show a player’s record
command-stats-player = Whose record (default: yours)
command-leaderboard = Show this server’s best players
command-leaderboard-board = What to rank by (default: points)
command-leaderboard-period = Which games count (default: all time)
command-leaderboard-game = Numbers or words only (default: both)

## The terminal

terminal-intro =
    Bulls and Cows: find the secret from the scores of your guesses.
    A bull is a right symbol in the right place, and a cow is a right symbol
    in the wrong place. The symbols of a guess that scores nothing are duds.
    Type ? for a hint, or /giveup to see the secret.
terminal-ask-kind = Numbers or words? [numbers]
terminal-bad-kind = Please type numbers or words.
terminal-ask-length = How many letters, { $least } to { $most }? [{ $default }]
terminal-ask-secret = Secret (not shown):
terminal-bad-secret = That can’t be the secret. { $cause }
terminal-prompt = Round { $round }, { $left }>
terminal-ask-again = Play again? [y/N]
terminal-ask-again-or-review = Play again? [y/N, or r to review this game]
terminal-hint-more = Type ? again for a good guess.
terminal-crack-intro =
    Think of such a number. Score each of my guesses as bulls (right digit, right
    place) and then cows (right digit, wrong place), such as 1 2. Type u to undo.
terminal-crack-prompt = Round { $round }: is it { $guess }?
terminal-bad-score = Please type the bulls and then the cows, such as 1 2.
terminal-impossible-score = No number can give that score. Please count again.
terminal-bad-answer = Please type yes or no.
terminal-yes = yes
terminal-no = no
terminal-bye = Thanks for playing!
