# Every word that a player reads, in Fluent syntax: https://projectfluent.org
# Discord renders markdown in all but titles of forms, footers, buttons and the terminal.
#
# A new language is a copy of this file, named by its tag, such as de.ftl or pt-BR.ftl. Text in
# backticks names a command or an option, and stays as it is. Keep each message under its heading.

## The language

language-name = English
number-group = ,
number-point = {"."}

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
rule-adversary = adversary, no points
rule-language =
    { $language ->
        [es] Spanish words
        [ru] Russian words
        [ko] Korean words
        [ja] Japanese words
       *[en] English words
    }
symbols-jamo = { $count } jamo
jamo-examples = Words of that length are like { $words }. ㅐ and ㄲ count as two.
# These two stand in columns on the board, so a phone needs them short.
bulls = { $count ->
    [one] { $count } bull
   *[other] { $count } bulls
}
cows = { $count ->
    [one] { $count } cow
   *[other] { $count } cows
}
score = { $bulls } and { $cows }
score-short = { $bulls }B { $cows }C
legend-bull = Bull: { $kind ->
        [words] right letter,
       *[numbers] right digit,
    } right place
legend-cow = Cow: { $kind ->
        [words] right letter,
       *[numbers] right digit,
    } wrong place
legend-counts = A score says how many, never which { $kind ->
    [words] letters
   *[numbers] digits
}.

## The board

board-title-solo = { $kind } · { $name }’s game
board-title-channel = { $kind } · channel game
board-opening = I’ve picked a secret { $kind ->
        [words] word.
       *[numbers] number.
    }
board-opening-daily = Everyone gets the same secret today. You can play it once.
board-opening-extra-word = You’ve had this date’s word in another language. This one counts in the league here, but earns no ⭐ points.
board-opening-adversary = I haven’t picked a secret. Each guess gets the true score that helps you least, until only one secret is left.
board-title-hosted = { $kind } · hosted by { $name }
board-title-race = { $kind } · { $name }’s race
board-opening-hosted = { $name } has set a secret. Anyone else here can guess.
board-opening-list = I’ve picked a word from this list. Any letters count as a guess.
board-how-to-guess = Press **Guess**, or type `/moo guess`.
board-open-to-all = Anyone here can guess.
board-guesses = Guesses { $first }–{ $last } of { $total }
board-duds = Duds: { $symbols }
notes-out = Out: { $symbols }
notes-in = In: { $symbols }
notes-pinned = Pinned: { $symbols }
notes-how = Tap once for ❌ out, twice for ✅ in. Notes are free, and I never check them.
notes-legend = 🚫 Duds mark themselves, and can’t be changed.
keypad-see-board = The duel’s board shows whose turn it is.
notes-no-letters = Make a guess first, and then you can mark its letters.
notes-choose-place = Which place, counted from the left?
notes-choose-symbol = What goes in place { $place }?
keypad-how = Nothing is played until you press Enter.
keypad-full = No room for { $symbol }. Press Enter, or ⌫.
keypad-repeated = { $symbol } is there already, and this game has no repeats.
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
board-out-of-time = Out of time
board-called-off = Called off
board-sealed = The secret shows when everyone is done.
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
last-board = No game is running here. This was the last one.
unknown-player = Someone

## Buttons and forms

button-guess = Guess
button-keypad = Keypad
button-notes = Notes
button-enter = Enter
button-pin = Pin…
button-place = Place { $place }
button-clear = Clear
button-more-letters = More letters
button-own-secret = My secret
button-use-form = Use the form
button-give-up = Give up…
button-confirm-give-up = Yes, give up
button-keep-playing = Keep playing
button-play-again = Play again
button-hint = Hint
button-new-hint = Tell me something new
button-try-without = Try without
button-assist-on = Assist: on
button-assist = Assist
button-suggest = Suggest a guess
button-meaning = Show the meaning
button-mark = Mark in Notes
button-next-step = Tell me more
button-priced = { $label } (−{ $percent }%)
button-priced-in-guesses = { $label } (+{ $guesses } guesses)
button-next-puzzle = Next
button-more-puzzles = More puzzles
button-review = Review
button-each-guess = Guess by guess
button-thats-it = That’s it!
button-none-of-these = None of these
button-undo = Undo
button-reveal = Tell my number
button-resume = Back to guess { $number }
button-earlier = Earlier
button-later = Later
button-help = How to play
button-start-numbers = Play numbers
button-start-words = Play words
button-start-together = Play as a channel
button-leaderboard = Leaderboard
button-answer = Answer
button-share = Share
button-begin-logic = Start the clock
button-friends = Friends’ games
button-duel = Duel { $name }
button-day-before = Day before
button-day-after = Day after
button-post-here = Post here daily
button-server-settings = Server settings
button-stop-post = Stop the post
button-mention = Mention yesterday’s players
button-allow-swearing = Allow swearing
button-block-swearing = Block swearing
button-no-mentions = Stop mentioning players
button-post-at = Post here at { $time }
button-remind-me = Remind me
button-stop-reminders = Stop reminders
button-shift-hours = { $hours } h
button-hide-guesses = Hide my guesses
button-standings = Today’s standings
button-play-today = Play today’s puzzle
button-host = Host a game
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-set-secret = Set a secret
button-draw-secret = Let Moo pick
button-resign = Resign…
button-rematch = Rematch
button-all-guesses = All guesses: { $name }
button-join = Join
button-leave = Leave
button-start-race = Start
button-own-board = My board
button-race-again = New race
button-export = Export
button-hide-me = Hide me from leaderboards
button-show-me = Show me on leaderboards
button-delete = Delete…
button-cancel = Cancel
button-invite = Add Moo to this server
button-confirm-delete = Yes, delete
button-confirm-remove = Yes, remove
button-confirm-replace = Yes, replace
button-confirm-season = Yes, start it
button-end = End: { $game }
button-allow-everywhere = Allow play everywhere
button-previous = Previous
button-next = Next
# A form's title and label have at most 45 characters, and its placeholder 100.
form-title = Guess { $number }
form-label = Your guess: { $symbols }
form-last = Last: { $guess }, { $score }
form-host-title = Host a game
form-duel-title = A secret for your opponent
form-secret-label = { $kind ->
    [numbers] Your secret number
    [words] Your secret word
   *[any] Your secret number or word
}
form-host-placeholder = No one else sees it until the game ends
give-up-question = { $mode ->
    [hosted] End this game for the whole channel? Everyone will see the secret.
    [daily] Give up this daily puzzle? You’ll see the secret, and there is no second try.
    [duel] Resign this duel? Your opponent wins.
    [race] Give up this race? You’ll see the secret when it’s over.
    [channel] End this game for the whole channel? Everyone will see the secret.
   *[solo] Give up this game? You’ll see the secret, and it counts as a loss.
}
give-up-done = You gave up. The board shows the secret.
give-up-puzzle = Give up this puzzle? You’ll see the answer, and the way to it.
give-up-cancelled = Good call. The game goes on.
cancelled = Nothing was changed.
bad-secret = That can’t be the secret. { $cause }

## Refusals

refuse-length = { $kind ->
    [words] A word game has { $least } to { $most } letters.
   *[numbers] A number game has { $least } to { $most } digits.
} Pick a length in that range.
refuse-length-jamo = A Korean word game has { $least } to { $most } jamo, so 사과 has 5.
refuse-attempts = A game can have 1 to { $most } attempts.
refuse-leading-zero-in-words = A leading zero is for number games only. Leave that option out, or play numbers.
refuse-private-channel-game = A channel game is for everyone here, so it can’t be private. Choose `mode:channel` or `private:True`, not both.
refuse-cannot-share = Discord shows my replies here to you alone, so others couldn’t see that. Play solo, or ask an admin to add Moo to the server or to allow Use External Apps.
refuse-too-long = That’s too long for a guess: the limit is { $most } characters.
refuse-unreadable = I can’t read { $symbol } as part of a guess. Use { $kind ->
        [any] letters only.
        [words] the letters A to Z.
       *[numbers] the digits 0 to 9.
    }
refuse-wrong-symbol = { $kind ->
    [words] This game is played with letters, and { $symbol } is a digit.
   *[numbers] This game is played with digits, and { $symbol } is a letter.
}
refuse-foreign-letter =
    This game is played in { $language ->
        [es] Spanish
        [ru] Russian
        [ko] Hangul
        [ja] kana
       *[en] English
    }, which has no { $symbol }.
refuse-language-of-numbers = A language is for word games. Leave out `game` or `language`.
refuse-already-begun = This game has begun. For the next one, choose `language` in `/moo start`.
button-own-language = Play with English words
refuse-wrong-length = The secret has { $wanted }, and that has { $got }.
refuse-repeated = { $symbol } appears more than once, and this game has no repeats.
refuse-leading-zero = In this game a number can’t start with 0.
refuse-unknown-word = That isn’t in my word list. This game takes { $words }.
refuse-already-played = { $guess } was already played as guess { $number }. It scored { $score }.
refuse-only-duds = { $guess } is all duds: none of it is in the secret.
refuse-contradicts = Hard mode: a guess must fit every clue. Guess { $number }, { $earlier }, scored { $score }. If { $guess } were the secret, it would have scored { $instead }.
refuse-free = That cost no attempt.
refuse-no-game = { $mode ->
    [channel] This channel has no game running. Start one?
   *[solo] You have no game running here. Start one?
}
refuse-over = { $outcome ->
    [won] That game is over: { $name } solved it with **{ $secret }**.
    [lost] That game ran out of attempts. It was **{ $secret }**.
    [abandoned] That game ended after { $days } idle days. It was **{ $secret }**.
    [out_of_time] That game ran out of time. It was **{ $secret }**.
    [called_off] That game is over. It was **{ $secret }**.
   *[given_up] That game was given up. It was **{ $secret }**.
} Start another?
refuse-gone = I no longer have that game. Start a new one?
refuse-not-your-game = That’s { $name }’s game. Start your own?
refuse-not-idle-yet = Only { $name }, who started this game, or a moderator can give it up now. If no one guesses, anyone can { $when }.
refuse-stats-outside-server = Outside a server I show only your own stats. Ask in a server that you share.
refuse-unknown = That button or command is from another version of Moo. Nothing was changed. `/moo board` shows your game, and `/moo today` the day’s puzzles.
refuse-nothing-to-review = There’s no finished game here to review. Finish one, or start one?
refuse-moved-on = There has been a guess since, so I gave no hint and it cost nothing. Ask again if you still want one.
refuse-bystander = A hint takes points from everyone in this game, so make a guess first.
refuse-coach-busy = The coach is busy with other players. That cost nothing; try again in a moment.
refuse-no-assist = Assist isn’t on for this game. It’s for solo games and the daily number and word, where hints are allowed.
refuse-not-your-number = Only the player who thought of this number can score it. Try me yourself with `/moo crack`.
refuse-no-company = That needs other players, so try it in a server or a group. Here you can play me with `/moo duel`.
refuse-wrong-channel = In this server, games are played in { $channels }
refuse-channel-is-taken = This channel already has a game. Host yours when it ends, or in another channel.
refuse-no-lists = There are no word lists here. A server’s admin can add one with `/moo-admin upload`.
refuse-no-such-list = There’s no list by that name. This server has: { $lists }
refuse-list-of-numbers = A list is for word games. Leave out `game` or `list`.
refuse-no-such-word = No word in that list fits those options. Try it without `length` and `repeats`.
refuse-open-daily = Your daily puzzle is still open. To play it here, bring it up first.
refuse-daily-is-spent = You had your try at today’s puzzle before you deleted your data. There’s a new one tomorrow.
refuse-which-game = Which game do you mean? Nothing was played.
refuse-duel-over = That duel is over. `/moo board` shows how it ended.
refuse-forfeited = Your time ran out, so you forfeited your last duel here. `/moo board` shows it.
refuse-sealed = Your part is done. The secret shows when everyone has finished.
refuse-not-your-turn = It’s not your turn yet.
refuse-knows-the-secret = You set this secret, so you can watch or end the game, but not guess.
refuse-paused = Give the others a chance: you can guess again { $when }.
refuse-too-late = Too late: that has moved on. `/moo board` shows where it stands.
refuse-not-started = Play hasn’t begun yet. `/moo board` shows what it’s waiting for.
refuse-stranger = You’re not in this one. Start your own with `/moo duel` or `/moo race`.
refuse-already-in = You’re already in this race.
refuse-own-challenge = You can’t duel yourself. To play me, use `/moo duel` and choose a `strength`.
refuse-secret-is-set = Your secret is set. Now it’s your opponent’s turn to set one.
refuse-race-full = This race is full: it has { $most } players.
refuse-not-leader = Only the first player on the list, or a moderator, can start the race.
refuse-too-few = A race needs two players. Wait for someone to join.
refuse-obscure = A duel’s secret must be a common word, and not a plural or another inflection.
refuse-blocked = That word isn’t allowed here.
refuse-unwelcome = That word isn’t allowed here. Nothing was played or changed.
refuse-hint-spent = A hint takes points from everyone, so each player gets one per game. You’ve had yours.
refuse-too-few-attempts = In this server a channel game has at least { $count } attempts. For fewer, play solo.
refuse-too-many-challenges = Your last few challenges weren’t played. Wait a few minutes before the next.
refuse-too-many-give-ups = You’ve just given up several games here. Wait a few minutes, or play solo.
refuse-banned = An admin has banned you from Moo in this server. You can still play in a DM with me, and use `/moo privacy` here.
refuse-opponent-is-banned = That player can’t play in this server.
refuse-bans-self = You can’t ban yourself.
refuse-not-banned = That player isn’t banned.
refuse-opponent-is-bot = Other bots can’t play. Challenge a person, or me.
refuse-strength-of-person = `strength` is for a duel against me. Leave out `strength` or `opponent`.
refuse-in-another-duel = You already have a duel or a challenge in this channel. A thread has room for another.
refuse-opponent-in-slow-duel = That player has a slow duel in this channel, which can take days. A thread has room for another.
refuse-no-hints = This game has no hints.
refuse-no-clues = There’s nothing to go on yet, so make a guess first. That cost nothing.
refuse-adversary-on-list = The adversary plays Moo’s own numbers and words. Leave out `adversary` or `list`.
refuse-no-review = The coach can’t review a logic puzzle.
refuse-only-in-servers = That board belongs to a server. Here, `/moo stats` has your own record.
refuse-hidden-player = That player keeps their record private.
refuse-no-such-season = There’s no such season. This server is in season { $count }.
refuse-not-admin = That needs the Manage Server permission.
refuse-pings-everyone = I don’t ping everyone. Choose a role that people can join or leave.
refuse-no-bot-user = I can’t post here unprompted: this server added my commands, but not me. Add me with the button, and then try again.
refuse-full = The limit is { $count }. Remove one first.
refuse-channel-not-listed = That channel isn’t on the list. To keep play out of it, allow the channels where you want play.
refuse-not-a-word = That needs to be one word, of up to { $count } letters.
refuse-list-name = A list’s name needs a letter or a digit, and has at most { $count } characters.
refuse-list-changed = That list has changed since, so I did nothing. `/moo-admin settings` shows the lists.
refuse-uncertain = I lost my database while saving, so I can’t tell whether that counted. In a moment, `/moo board` will show.
refuse-flood = Easy there! That was too fast, so I skipped it. Try again in a second.
refuse-busy = My database is busy or away, so that wasn’t played. Nothing was lost; please try again.
refuse-unwritable = I can’t save right now, so that wasn’t played. Your game is as it was. If this lasts, tell whoever hosts Moo.
refuse-too-slow-for-form = Sorry, I was too slow to open the form. Please press again.
refuse-fault = Sorry, something went wrong on my side. `/moo board` shows where your game stands. Reference for whoever hosts Moo: `{ $reference }`

## Help

help-title = How to play Bulls and Cows
help-intro = I pick a secret and score each guess.
help-bull = **Bull**: right symbol, right place
help-cow = **Cow**: right symbol, wrong place
help-goal = Get all bulls to win.
help-example = Say the secret is { $secret }:
help-example-lesson = In 1648, the 4 is a bull and the 8 a cow, but I only tell you **how many**. 2357 scored nothing, so its digits are **duds**.
help-notes = Words work the same way. **Notes** keeps track of what you work out.
help-dailies = Each day has a number, a word and a logic puzzle, the same for all. Each has a weekly league.
help-page-friends = With friends
help-page-commands = Commands
help-points = **Points.** A classic win earns about 100: more for harder rules or fewer guesses, and less after a hint.
help-par = **Par** is how many guesses careful play needs under the same rules. As in golf, under par is good.
help-streak = Your **streak** counts the days on which you finished a daily, won or lost. It waits for you through two missed days in a row.
help-settings = `/moo settings` your own choices
help-puzzle = `/moo puzzle` logic puzzles without end
help-today = `/moo today` how this server is doing today
help-cup = `/moo cup` a tournament that an admin holds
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
    `/moo privacy` what I store about you
help-together =
    `/moo daily` today’s puzzle, for everyone
    `/moo duel` against a friend, or me
    `/moo race` many players, one secret
    `/moo host` you set it, the channel guesses

## Cups

cup-how =
    { $count ->
        [one] One round
       *[other] { $count } rounds
    }, the same for everyone. Play in private, at your own pace. Fewest guesses wins, and time breaks ties.
cup-lost-round = A lost or unplayed round counts as { $count } guesses.
cup-with-penalty = { $guesses } + { $penalty } penalty
cup-footer = Guesses over all rounds. A lost (✗) or unplayed (–) round counts as { $count }.
cup-round = Round { $number } of { $count }
cup-crowd = Players: { $players } · finished: { $finished }
cup-opens = Opens { $when }
cup-closes = Closes { $when }
cup-closed = Closed { $when }
cup-secrets = The secrets were:
cup-sealed = That round is over. Its secret shows when the cup closes.
cup-choose = Which cup?
cup-already-on = A cup of that name is on. For another, choose another name.
cup-close-question = Close **{ $name }** now? The results stand as they are, and the secrets are shown.
cup-call-off-question = Call off **{ $name }**? It will have no results and no winner.
cup-export = The results of **{ $name }**. Players: { $count }.
board-opening-cup = Everyone in the cup gets this same secret. Its clock is running.
give-up-cup = Give up this round? It counts as lost, and you can go on to the next.
stats-cups = Cups
button-play-cup = Play
button-next-round = Next round
button-cup-standings = Standings
button-close-cup = Close now…
button-call-off-cup = Call off…
button-confirm-close-cup = Yes, close it
button-confirm-call-off-cup = Yes, call it off
refuse-no-cup = This server has no cup. An admin can hold one with `/moo-admin cup`.
refuse-cup-unfinished = The standings open once you’ve played every round.
refuse-cup-is-spent = You began this cup before you deleted your data, and there is no second try.
refuse-cup-name = A cup’s name has 1 to { $count } characters.
refuse-too-few-words = Each round needs a word of its own, and that list has { $count } that fit.

## Stats and leaderboards

stats-title = { $name }’s stats
stats-in-server = Dailies from everywhere, and other games from here
stats-everywhere = Games in all servers and DMs
stats-empty = No finished games yet.
stats-played = Played **{ $played }** · won **{ $won }** ({ $percent }%)
stats-points = Points **{ $points }**
stats-against-par = Average against par **{ $average }**
stats-average = Average win **{ $average }** guesses · best **{ $best }**
stats-distribution = Wins by number of guesses
stats-dailies = Dailies
stats-best-streak = Best streak **{ $best }**
stats-won = won { $won } of { $played }
stats-unranked = Games for fun
stats-duels = Duels
stats-progress = Progress
stats-overview = Overview
stats-fastest = Fastest **{ $time }**
stats-rating = Rating **{ $rating }**
stats-rivalry = vs { $name }: won { $won } · drew { $drawn } · lost { $lost }
measure-points = Points
measure-average = Average
measure-wins = Wins
measure-streak = Streak
measure-rating = Rating
measure-daily = Daily league
measure-puzzles = Puzzles
period-week = This week
period-month = This month
period-all = All time
period-season = Season { $season }
leaderboard-value = { $measure ->
    [wins] { $count ->
        [one] { $value } win
       *[other] { $value } wins
    }
    [streak] { $count ->
        [one] { $value } day
       *[other] { $value } days
    }
    [points] { $value } pts
   *[average] { $value }
}
leaderboard-empty = No one is on this board yet.
leaderboard-others = Other boards
leaderboard-own-place = You are **#{ $rank }** with { $value }.
leaderboard-unranked = { $measure ->
    [streak] Finish today’s `/moo daily` to get on this board.
    [rating] Play a `/moo duel` against someone to get on this board.
   *[other] Win a game to get on this board.
}
leaderboard-hidden = You’re hidden from leaderboards. `/moo privacy` changes that.
leaderboard-unrated = { $count ->
    [one] Finish { $count } more solo game to be ranked.
   *[other] Finish { $count } more solo games to be ranked.
}
leaderboard-resets = Starts afresh { $when }.
leaderboard-explain-average = Guesses above par, which is what careful play needs under the same rules. Lower is better. A loss counts as +{ $loss }, and a hint as { $hint } guesses.
leaderboard-explain-wins = Games won. A channel win counts for everyone who guessed.
leaderboard-explain-streak = Days with a finished daily. Three missed days in a row end a streak.
leaderboard-explain-rating = Duels of every kind against people. Everyone starts at 1500, and rematches within a week count for less.
leaderboard-explain-daily = A daily earns 1 for playing, 3 for solving, and up to 6 if you are quick. Your best six days of a week count.
leaderboard-explain-puzzles = Logic puzzles: hard { $hard }, medium { $medium }, easy { $easy }, less a quarter for each hint. Medium ones add at most { $medium_cap } in all, and easy ones { $easy_cap }.
leaderboard-no-puzzle = Solve a `/moo puzzle` to get on this board.

## The daily puzzles

daily-name = { $kind ->
    [words] Daily word
    [logic] Daily logic
   *[numbers] Daily number
}
daily-short-name = { $kind ->
        [words] Word
        [logic] Logic
       *[numbers] Number
    }
date = { $weekday ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    } { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
# $time is a time of day, and $when is such as "in 5 hours". Both are in the reader's own clock.
daily-next = Next puzzle: { $time }, { $when }
league-rank = **#{ $rank }** this week
daily-unfinished = You began this one on an earlier day, and it counts for that day. Finish it or give up, and then today’s is yours.
daily-streak = Streak: { $days ->
        [one] **{ $days }** day
       *[other] **{ $days }** days
    }
streak-days = { $days ->
        [one] **{ $days }** day
       *[other] **{ $days }** days
    }
streak-notable-group = The group’s streak has reached { $days } days!
daily-totals = Solved by { $solved } of { $finished }
daily-own-place = You are **#{ $rank }**.
daily-explain = Ranked by guesses, and the logic puzzle by time.
logic-task = One number fits. You have one answer.
logic-question = In the daily logic puzzle, you get some scored guesses that only one number fits. You have **one answer**, and the **clock starts** when you open it. The fastest ranks first.
logic-name = Logic puzzle · { $level }
logic-level = { $level ->
       [easy] Easy
       [hard] Hard
      *[medium] Medium
    }
logic-points = +{ $points } puzzle points
logic-one-answer = You have one answer
logic-solved = Solved in { $time }!
logic-missed = Not this time
logic-solution = How to get there
logic-next-level = You’ve solved the last three without a hint. Ready for the next level?
post-title = Today’s puzzles
post-intro = Bulls and Cows: a number, a word and a logic puzzle. You can play each once.
card-streak = The group’s streak: { $days ->
        [one] **{ $days }** day
       *[other] **{ $days }** days
    }
card-notable-streaks = Days in a row: { $results }
card-yesterday = Yesterday’s { $puzzle }: { $results }
card-feat = { $feat ->
        [kept-streak] { $name } kept the streak alive.
        [first-daily] { $name } played their first daily. Welcome!
        [return] { $name } is back!
        [first-unassisted] { $name } solved one without Assist for the first time!
       *[personal-best] A personal best for { $name } ({ $puzzle })!
    }
card-picture = The avatars of yesterday’s players in the order of the text, each above their scores.
card-puzzle = { $kind ->
        [words] word
        [logic] logic
       *[numbers] number
    }
card-last-month = Last month: { $winners }
card-last-week = Last week: { $winners }
card-as-of = Updated { $when }. Any button refreshes it.
card-group-settings = This group’s time zone and language
card-settings = Settings and data
share-already = You’ve shared this result here already.
refuse-too-many-shares = You’ve posted a lot just now. Try again in a few minutes.
friends-none = No one else here has a finished game to show yet.
friends-finish-first = Finish this puzzle, and then you can see how the others played it.
friends-too-late = This day is over, and only those who played can see its games. Play today’s, and you’ll see your friends’.
offer-post = You manage this server. Shall I post the day’s puzzles and results in this channel every day?
offer-reminder = Want a DM on days when you haven’t played yet?
reminder-text = Today’s puzzles are waiting for you.

## Duels and races

contest-name = { $format ->
    [race] Race
   *[duel] Duel
}
contest-already-on = { $format ->
    [race] This channel already has a race, so here it is.
   *[duel] You already have a duel here, so here it is.
}
contest-closes = Expires { $when }
contest-called-off = Called off. It counts for nothing.
contest-no-guess = No guess yet
duel-challenge = **{ $name }** challenges **{ $opponent }**!
duel-open-challenge = **{ $name }** challenges anyone here!
duel-how = You each set a secret for the other, and take turns. The first to find it wins.
duel-set-secrets = Set the secret that your opponent must find.
duel-ready = **{ $name }** has set a secret
duel-choosing = **{ $name }** is choosing
duel-strength = { $strength ->
    [easy] easy
    [hard] hard
   *[normal] normal
}
duel-turn = { $name }’s turn
duel-slow = a day for each move
duel-nudge = It’s your turn in the duel. Your time runs out { $when }.
waiting-title = Waiting for you
waiting-none = No duel or race is waiting for you.
waiting-how = Go to its channel, and type /moo board.
duel-own-secret = Your opponent is looking for { $secret }.
duel-last-chance = { $name } must find it now to draw
duel-forfeit = time runs out { $when }
duel-won = { $name } wins!
duel-draw = It’s a draw!
duel-resigned = { $name } resigned.
duel-timed-out = { $name } ran out of time.
duel-rating = Rating of { $name }: { $before } → **{ $after }**
duel-unrated = Unrated
duel-declined = The challenge was declined.
duel-expired = Time ran out before play began. It counts for nothing.
race-how = One secret, a private board each, and { $minutes } minutes. Fewest guesses wins; time breaks ties.
race-quiet = Once someone has finished, { $minutes } minutes with no guess can end it.
race-nudge = The others are waiting: the race now ends after { $minutes } minutes with no guess.
race-count = Players: { $count } of { $most }
race-leader = Waiting for { $name } to press **Start**.
race-on = The race is on! Press **Guess**, or type `/moo guess`. Only you see your guesses.
race-ends = Ends { $when }
guess-count = { $count ->
    [one] { $count } guess
   *[other] { $count } guesses
}
race-unsolved = No one found it.
race-expired = The race was never started.

## Privacy

privacy-title = What Moo stores about you
privacy-stored =
    • Your Discord id, and the name that you had in each server where you played or were challenged
    • Your games: where and when, the guesses, hints and results
    • Your points, streaks and ratings
    Moo can’t read messages, and uses all this for the game alone.
privacy-scratchpads = It also keeps your settings, and your notes and unplayed guess until their game ends.
privacy-dailies = Your daily results show on your servers’ cards, and your guesses to those who have finished the same puzzle. `/moo settings` hides the guesses.
privacy-kept = It stays until you delete it. A server’s games go { $days } days after Moo is removed from it. A group DM’s games go { $idle } days after its last game.
privacy-traces = So that deleting gains nothing, a keyed hash of your id remembers a day’s puzzles until that date has ended everywhere, and your recent duels and rating for 7 days.
privacy-shown = Others can see your stats, and your place on leaderboards.
privacy-hidden = **You’re hidden:** on no leaderboard, and only you can see your stats.
privacy-export = Here is what Moo stores about you. Times are in milliseconds since 1970, and days are counted from then.
privacy-export-part = You have played a lot, so this comes in parts. The button sends the next.
privacy-delete-question = Delete your games, points, streaks, ratings and name, in every server? Games that you shared stay, with “Someone” in your place, and you give up any duel or race. **This can’t be undone.**
privacy-deleted = Deleted. Messages that are already in Discord stay there. If you play again, you start afresh.
privacy-deleting = Your data is being deleted. That finishes by itself, so there is nothing more to do.
own-settings-title = Your settings
own-settings-keypad = Always use the keypad
own-settings-keypad-explain = In a number game, **Guess** opens the keypad in place of the form.
own-settings-pings = Ping me
own-settings-pings-explain = In duels and races, and in a daily post that mentions yesterday’s players.
own-settings-guesses = Show my daily guesses to friends
own-settings-guesses-explain = Only to those in your servers and groups who have finished the same puzzle.
own-settings-plain = Plain text
own-settings-plain-explain = Boards use text in place of tiles, which suits a screen reader.
button-use-tiles = Use tiles
own-settings-reminder = Daily reminder
own-settings-reminder-explain = One DM, on days when you haven’t finished a daily puzzle by then.
own-settings-dm-closed = I turned it off, because Discord wouldn’t let me message you. Allow DMs from a server that we share, and turn it on again.
button-no-pings = Don’t ping me
own-settings-footer = These follow you to every server and DM.

## Admins

settings-title = Moo in this server
settings-pick-channel = Channel of the daily post
settings-pick-hour = Hour of the daily post
settings-pick-language = Language
settings-word-tomorrow = The daily word changes language with the next day.
settings-day-held = Today’s puzzles stay until the day has ended in both zones, { $when }.
settings-post-moved = The daily post is now at { $time }, the nearest hour in that zone.
settings-zone-now = { $zone }, where it is { $time }
offer-mention = Shall the post mention yesterday’s players?
post-no-zone = The daily post starts once I know this server’s time zone.
own-settings-zone-explain = For your reminder and your DM with me. Until you choose, it’s that of the group where you last played.
zone-offer = Your day turns at midnight UTC, { $when }. Choose your own time zone?
zone-time-there = It is { $time } there now
zone-never-changes = Clocks never change
zone-changes = Clocks change on { $date }
zone-ask-change = It’s { $time } there. Do your clocks change for summer time?
zone-east = Anywhere else
zone-west = In the Americas
zone-ask-time = What time is it where you are?
settings-zone = Time zone
# Each line is a time zone and a city in it. This language's menu begins with them.
zones =
    UTC UTC
    Europe/London London
    America/New_York New York
    America/Chicago Chicago
    America/Denver Denver
    America/Los_Angeles Los Angeles
    Asia/Kolkata Delhi
    Australia/Sydney Sydney
    Pacific/Auckland Auckland
    Europe/Berlin Berlin
    Europe/Madrid Madrid
    Europe/Athens Athens
    Europe/Moscow Moscow
    Africa/Lagos Lagos
    Africa/Johannesburg Johannesburg
    Asia/Dubai Dubai
    Asia/Jakarta Jakarta
    Asia/Singapore Singapore
    Asia/Taipei Taipei
    Asia/Seoul Seoul
    Asia/Tokyo Tokyo
    America/Sao_Paulo São Paulo
    America/Mexico_City Mexico City
    America/Halifax Halifax
    Pacific/Honolulu Honolulu
    Asia/Kolkata Mumbai
    America/Los_Angeles San Francisco
    America/Los_Angeles Seattle
    Asia/Shanghai Beijing
    Asia/Seoul Korea
    Asia/Tokyo Japan
    Asia/Kolkata India
    Europe/Berlin Germany
    Europe/Paris France
    Europe/Madrid Spain
    Europe/London UK
    America/New_York Boston
    America/New_York Washington
    America/New_York Miami
    America/Chicago Dallas
    America/Chicago Houston
settings-intro = The other settings are under `/moo-admin`.
settings-saved = Saved.
settings-on = On
settings-off = Off
settings-none = None
settings-rules = Default rules
settings-word-language = Language of word games
settings-attempts = { $count ->
    [one] { $count } attempt
   *[other] { $count } attempts
}
settings-hints = Hints
settings-pause = Pause between a player’s guesses
settings-seconds = { $count ->
    [one] { $count } second, in channel games
   *[other] { $count } seconds, in channel games
}
settings-channels = Where games can start
settings-everywhere = Everywhere
settings-post = Daily post
settings-post-next = In { $channel }, next { $when }
settings-post-time = Every day at { $time }
settings-post-mentions = It mentions up to 20 of yesterday’s players.
post-needs = I need the permission **{ $permission }** in { $channel }.
post-locked = { $channel } is locked, so I can’t post there.
post-forbidden = I may not post in { $channel }. I need View Channel, Send Messages and Embed Links there.
post-gone = { $channel } no longer exists.
post-role = That role can’t be mentioned, so the post will ping no one. Let anyone mention it, in the role’s settings.
post-stopped = The post has stopped. Turn it on again once that’s fixed.
post-skipped = The last post may be missing, since Discord or Moo was down. `/moo today` posts the card.
permission = { $name ->
    [view] View Channel
    [send] Send Messages
    [send_in_threads] Send Messages in Threads
   *[embeds] Embed Links
}
settings-language = Language
settings-automatic = The server’s own
settings-season = Season
settings-blocked = Blocked words
settings-allowed = Also accepted as guesses
settings-lists = Word lists
settings-banned = Banned players
settings-changes = Latest changes
settings-already-a-guess = { $word } is already accepted as a guess, and isn’t blocked.
admin-end-question = Choose what to end. It counts for nothing, and any secret is shown.
admin-nothing-to-end = There’s nothing here to end. Name a `player` to see their own game or duel. A daily can’t be ended.
label-channel-game = Channel game · { $name }
label-solo-game = Solo game · { $name }
admin-ended = It has ended.
admin-end-own-duel = To end a duel that you are playing is to resign it.
admin-banned = **{ $name }** can’t use Moo in this server now, and is off its boards. `/moo-admin unban` undoes that.
admin-ban-resigned = You were in a duel with them, so you have resigned it.
admin-unbanned = **{ $name }** can play here again, and is back on the boards.
called-off-by = Ended by { $name }
admin-remove-question = Remove **{ $name }** from all of this server’s boards, in every season? Their points, wins and rating here go back to nothing, and new games count again. **This can’t be undone.**
admin-removed = Removed from this server’s boards.
admin-season-question = Start season { $next }? Ratings and the all-time boards begin afresh, and season { $season } stays readable in `/moo leaderboard`. Weeks, months and streaks go on. **This can’t be undone.**
admin-season-begun = Season { $season } has begun.
admin-export = The standings of season { $season }. Players: { $count }.

## Word lists

list-taken =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
list-how-to-play = To play it, use `/moo start` and choose it under `list`. Such games earn no points.
list-column = The words are from: { $name }
list-changed = Tidied or shortened: { $count }
list-no-meanings = No meanings
list-add-column = Take words from one more column
list-unused-columns = Left out: { $name }
list-meanings = The meanings are from: { $name }
list-preview = Nothing is saved yet. Is this right?
list-column-number = Column { $number }
list-pick-column = Take the words from another column
list-pick-sheet = Take another sheet
list-pick-meanings = Take the meanings from another column
list-every-column = Every column
list-no-meaning = Taken, though they have no meaning: { $count }
file-one-sheet = I read only the sheet { $name }.
list-damaged = damaged when the file was saved. Save the original as UTF-8 or .xlsx
list-slur = a slur in one of my languages. If it isn’t in yours, you can keep it below
list-page = Page { $page } of { $pages } · words: { $count }
list-is-open = Players can study this list, from any of its boards.
button-view-list = See the list
button-save = Save
button-study = Study the list
button-download = Download
button-keep-slurs = Keep them: they’re ordinary words here
button-open-list = Let players study it
button-close-list = Hide it from players
button-skip-first-row = Skip the first row
button-keep-first-row = Keep the first row
form-list-placeholder = A word from { $name }
refuse-not-in-list = That isn’t one of this list’s words.
refuse-list-against-moo = I know every word of the list, so that would be no contest. Challenge a person, or use `/moo start`.
refuse-list-moved-on = This game’s list has changed since it began, so I have no hint.
refuse-list-is-closed = This list is no longer open for study.
refuse-list-is-in-cup = A cup is being played on this list. You can study it again once that has closed.
list-how-to-separate = Put each word on a line of its own, or commas between them.
list-skipped = Skipped { $count }: { $cause }
list-entry = { $text } (line { $line })
list-duplicate = already in the list
list-empty = its cell for the word is empty
list-heading = a heading
list-several-words = more than one word
list-too-short = under { $least } letters
list-too-long = over { $most } letters
list-not-letters = not made of letters
list-replace-question = There’s already a list **{ $name }** (words: { $count }). Replace it with this one?
list-delete-question = Delete the list **{ $name }** (words: { $count })? Running games go on.
list-deleted = **{ $name }** is deleted.
file-too-large = That file is too large: the limit is { $most } KiB.
file-too-large-unpacked = That workbook has too many sheets or cells, or is over { $most } MiB unpacked or { $text } MiB of text. Save its words as CSV.
file-no-such-column = That file has no such column. Give its heading, or its number from 1 to { $count }.
file-too-many-words = That file has too many words: the limit is { $most }.
file-too-many-entries = That file is too long: the limit is { $most } lines or entries, repeated ones included.
file-not-fetched = I couldn’t get that file from Discord. Please try again.
file-not-text = I can’t read that as a list. Save it as .xlsx, or as CSV or plain text in UTF-8.
file-locked = That workbook has a password, or is in the old .xls format. Save a copy as .xlsx with no password.
file-encoding = I read the file as { $name }. If letters look wrong, save it as UTF-8 or .xlsx.
file-no-words = I found no word to take in that file.

## The coach

place = { $place ->
       [1] first
       [2] second
       [3] third
       [4] fourth
       [5] fifth
       [6] sixth
       [7] seventh
       [8] eighth
       [9] ninth
       [10] tenth
       [11] eleventh
      *[12] twelfth
    }
count-in-words = { $count ->
       [0] none
       [1] one
       [2] two
       [3] three
       [4] four
       [5] five
       [6] six
       [7] seven
       [8] eight
       [9] nine
      *[other] { $count }
    }
list-comma = {", "}
list-and = { $most } and { $last }
list-or = { $most } or { $last }
sentence-gap = {" "}
step-found = Counting bulls and cows, { $guess } has { $found } of the secret’s { $kind ->
        [words] letters
       *[numbers] digits
    }.
step-bulls = { $count ->
        [0] { $guess } has no bulls.
       *[other] { $guess } has { $bulls }.
    }
step-no-bulls = So its { $symbols } can’t be in the right place.
step-no-cows = { $guess } has no cows, so if { $symbol } is in the secret at all, it must be { $place }.
step-only-place = Where can { $symbol } go?
step-only-digit = Which digit can be { $place }?
step-length = The secret has exactly { $length }.
step-count = { $count ->
        [1] Counting bulls and cows, { $guesses } has { $found } of the secret’s digits. So the other { $rest } must come from these: { $others }.
       *[other] { $guesses } share no digit, and their bulls and cows add up to { $found }. So the other { $rest } must come from these: { $others }.
    }
step-count-all = { $count ->
        [1] Counting bulls and cows, { $guesses } has all { $found } of the secret’s { $kind ->
        [words] letters
       *[numbers] digits
    }.
       *[other] { $guesses } have nothing in common, and their bulls and cows add up to { $found }. That is the whole secret.
    }
step-compare = Counting bulls and cows, { $guess } has { $found } of the secret’s { $kind ->
        [words] letters
       *[numbers] digits
    }, and { $other } has only { $other_found }. Both use { $shared }, so the extra { $lost } must come from having { $own } and not { $others }.
step-compare-same = Counting bulls and cows, { $guess } and { $other } each have { $found } right. Both use { $shared }, so { $own } and { $others } are both in or both out.
step-compare-bulls = { $guess } has { $bulls }, and { $other } has { $other_bulls }. The only change is from { $own } to { $others }.
suppose-in = Suppose that { $symbol } is in.
suppose-out = Suppose that { $symbol } is out.
suppose-at = Suppose that { $symbol } is { $place }.
step-impossible = But then nothing would fit.
step-too-many = But that would make { $found }.
step-too-few = { $count ->
        [0] But that would leave it none.
       *[other] But that would leave it only { $found }.
    }
step-refuted = That can’t be.
fact-in = { $subject } { $count ->
        [1] is
       *[other] are
    } in.
fact-out = { $subject } { $count ->
        [1] is
       *[other] are
    } out.
fact-dud = { $subject } { $count ->
        [1] is a dud
       *[other] are duds
    }.
fact-at = We have { $subject }.
fact-not-at = { $subject } can’t be { $places }.
so-in = So { $subject } must be in.
so-out = So { $subject } must be out.
so-at = So the secret looks like { $subject }.
so-not-at = So { $subject } can’t be { $places }.
then-in = Then { $subject } would be in.
then-out = Then { $subject } would be out.
then-at = Then the secret would look like { $subject }.
then-not-at = Then { $subject } could not be { $places }.
fact-repeat = another { $symbol }
hint-pattern = All the words on my list that fit your clues look like { $pattern }.
hint-somewhere = Somewhere in the word: { $symbols }
hint-letter = Here’s a letter: the { $place } is { $symbol }. That makes { $pattern }.
hint-forced = I’ve checked every secret that fits your clues, and each has { $symbol } in { $place } place: { $pattern }.
hint-try = Try { $guess }.
hint-tests = It tests { $symbols }.
hint-could-win = It fits every clue, so it could win.
hint-cannot-win = It can’t win, but its score will tell you a lot.
mistake-duds = { $guess } wasted room on what was already in the dud pile: { $symbols }.
mistake-clue = { $guess } couldn’t be the secret. If it were, { $earlier } would have scored { $instead }, but it scored { $score }.
mistake-little = { $guess } tried little that was new. { $better } would have tested { $symbols } at once.
mistake-name = { $lesson ->
        [drop-duds] Reused a dud
        [fit-clues] Broke a clue
       *[test-open] Tried little that was new
    }
lesson-name = { $lesson ->
        [crossing-out] Crossing out
        [counting] Counting
        [comparing] Comparing
        [placing] Placing
        [supposing] Supposing
        [drop-duds] Drop the duds
        [fit-clues] Fit every clue
       *[test-open] Try new symbols
    }
lesson-text = { $lesson ->
        [crossing-out] Add a guess’s bulls and cows: that is how many of the secret’s digits it has. Cross out those that you know are out. If just that many are left, they are all in.
        [counting] The secret has only four digits. Add up the bulls and cows of guesses with no digit in common, and you know how many are left for the digits that you haven’t tried.
        [comparing] Look for two guesses that are almost the same. If their scores differ, the cause is the digit that you changed.
        [placing] A bull is a digit in its right place. Cross out the digits that can’t be the bull, and the one that is left stays where it is. A guess with no bulls tells you where its digits are not.
        [supposing] When nothing follows at once, pick a digit and suppose that it is in, or out. Follow that through the clues. If one of them breaks, the opposite is true.
        [drop-duds] A guess that scores nothing shows that all its digits are **duds**. A dud can never score, so each one that you play again is a place that tests nothing new.
        [fit-clues] Before you play a guess, pretend that it is the secret. Would each earlier guess have got the score that it did? If so, it could win, and it will usually tell you a lot too.
       *[test-open] Early on, find out which digits are in before you worry about their order. Shuffling digits that scored little teaches you little.
    }
lesson-ask-in = Which digit must be in?
lesson-ask-out = Which digit must be out?
lesson-ask-first = Which digit comes first?
lesson-ask-guess = Which is the better next guess?
lesson-right = ✅ Yes, { $answer }.
lesson-wrong = Not quite: it’s { $answer }.
lessons-title = Get better
lessons-intro = Five ways to reason, and three habits of a good guess. Each takes a minute, and has a position to try. They work for words too.
lessons-pick = Pick a lesson
progress-weeks = Guesses over par in each week’s wins, dailies included. Lower is better.
progress-better = Your recent wins took **{ $guesses }** fewer guesses than those before them.
progress-wins-more = You won **{ $recent }%** of your recent games, up from { $earlier }%.
progress-mistake = The habit to work on: **{ $lesson }**. It would have helped in { $games } of the latest games.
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
review-coach-against-adversary = The coach beats the adversary in { $count }: { $guesses }.
hint-optimal = Try { $guess }: on average, no guess wins sooner.
hint-good = Try { $guess }: it’s a good guess, though not proven the best.
hint-count = { $count ->
    [one] { $count } hint taken
   *[other] { $count } hints taken
}
hint-cost = { hint-count }: a win earns { $percent }% of its points
hint-cost-in-guesses = { hint-count }: ranked as { $guesses } more guesses
hint-cost-and-average = { hint-cost }, and counts { $guesses } more guesses in your average
hint-price = A hint also adds { $guesses } guesses to your average.
hint-takers = Asked for by { $names }
assist-offer = Too hard? Assist colours what you’ve proved.
assist-legend = What your clues prove: faded is out, blue is in, and green is in its place.
assist-price = Once it has coloured a tile, a win earns half its points. It stays on until you turn it off.
assist-price-daily = A solve keeps your streak and earns 3 league points. Assist stays on until you turn it off.
assist-next-on = Assist is on for your next games. It colours each tile by what your clues prove.
assist-next-off = Assist is off for your next games. Its button is on every board, if you want it back.
assist-try-without = That’s a good run! Ready for a game without Assist? It earns twice the points.
assist-why = Why that colour?
assist-why-which = Pick a tile, and I’ll show how your clues prove it. That’s free.
assist-why-out = { $kind ->
        [words] No common word
       *[numbers] No number
    } that fits all of your scores has { $symbol }.
assist-why-in = Every { $kind ->
        [words] common word
       *[numbers] number
    } that fits all of your scores has { $symbol }.
assist-why-placed = { assist-why-in } In each, it stands { $place }.
review-title = Review of { $secret }
review-skill = Skill **{ $skill }**/100
review-lucky = luck saved **{ $guesses }** guesses
review-unlucky = bad luck cost **{ $guesses }** guesses
review-praise = Well played: { $guess } was a sound choice, and cut { $before } secrets to { $after }.
review-no-guesses = Make a guess before you give up: any first guess rules out most secrets.
review-no-mistake = I found no bad habit in this game.
review-others = Your other games
review-footer = Skill rates the guesses, and luck how they turned out.
review-left = { $before } → { $after } left
review-coach = Coach: { $guess }
review-coachs-game = The coach finds it in { $count }: { $guesses }.
chart-title = Secrets left
chart-guesses = Guesses
chart-player = Player
chart-coach = Coach
chart-alt = A line chart of the secrets left, at the start and after each guess. Player: { $player }. Coach: { $coach }.

## The reversed game

crack-title = Cracking { $name }’s number
crack-opening = Think of a secret number that follows the rules above. I guess, and you score each guess.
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
crack-slip = You scored guess { $number }, { $guess }, as { $said }, but it has { $right }.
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

## Commands, each in at most 100 characters

command-moo = Play Bulls and Cows
command-start = Start a game
command-start-game = Guess a number or a word (default: numbers)
command-start-length = 3 to 6 digits, 3 to 7 letters, or up to 12 in a list
command-language = The language of the words
command-start-mode = Play alone, or with everyone in this channel (default: solo)
command-start-attempts = How many guesses you get (default: 10 in the classic game, 200 with words)
command-start-repeats = May a symbol appear twice? (default: no for numbers, yes for words)
command-start-leading-zero = May the number start with 0? (default: no)
command-start-hard = Every guess must fit all the clues so far
command-start-adversary = The secret dodges your guesses for as long as it can. Earns no points
command-start-private = Only you can see the game
command-start-list = Take the secret from one of this server’s own word lists
command-guess = Make a guess
command-guess-guess = Your number or word
command-to = Your own game or the channel’s (default: the one you last played)
command-board = Show your game
command-giveup = Give up and see the secret
command-hint = Get a private hint. It costs a quarter of the points, or in a daily two guesses
command-review = Go through the last game here with the coach
command-crack = Think of a number, and Moo guesses it
command-crack-length = 3 to 6 different digits (default: 4)
command-daily = Play today’s puzzle: the same for everyone, with one try
command-daily-game = Which of today’s puzzles (default: numbers)
command-today = Show today’s puzzles, and who here has played them
command-puzzle = Solve a logic puzzle in private, and then as many more as you like
command-puzzle-level = How hard (default: medium)
command-duel = Challenge someone, or Moo, to the classic game for two
command-duel-opponent = Whom to challenge (default: anyone here)
command-duel-strength = Play against Moo, at this strength
command-duel-pace = Live, with 10 minutes for each move, or slow, with a day (default: live)
command-host = Set a secret for this channel to guess
command-host-game = A number or a word (default: whichever you type)
command-host-length = 3 to 6 digits, or 3 to 7 letters (default: as many as you type)
command-race = Open a race: many players, one secret, fewest guesses wins
command-privacy = See, export or delete what Moo stores about you
command-settings = Change your own settings
command-help = Learn the game in one screen
command-stats = Show a player’s record
command-stats-player = Whose record (default: yours)
command-leaderboard = Show this server’s best players
command-leaderboard-board = What to rank by (default: points)
command-leaderboard-period = Which games count (default: all time)
command-leaderboard-game = Numbers or words only (default: both)
command-season = Which season (default: the one that is on)
command-admin = Set up Moo for this server
command-admin-settings = Show this server’s settings
command-admin-rules = Change the default rules. With no option, they go back to Moo’s own
command-admin-hints = Turn hints on or off
command-admin-enabled = On or off
command-admin-pause = Make a player wait between their guesses in a channel game
command-admin-pause-seconds = How long, in seconds; 0 for no pause
command-admin-channel = Choose the channels where games can start. With none chosen, they can start anywhere
command-admin-channel-channel = The channel, with its threads
command-admin-channel-allowed = Add it to the list, or take it off (default: add)
command-admin-daily = Post the daily puzzles and yesterday’s results, once a day
command-admin-daily-channel = Where to post (default: here)
command-admin-daily-hour = The hour of the post, 0 to 23 in the server’s time zone (default: as before, or 0)
command-admin-daily-role = A role to ping with the post
command-admin-timezone = Set the time zone in which this server’s day turns
command-admin-timezone-zone = A large city, or the time that it is there, such as 14:35
command-admin-language = Choose the language of public boards and of words
command-admin-language-language = The language
command-admin-end = End a stuck game, duel or race in this channel
command-admin-end-player = Whose own game or duel (default: the channel’s game or race)
command-admin-remove = Remove a player from this server’s boards
command-admin-player = The player
command-cup = Play this server’s cup, or see its standings
command-admin-cup = Hold a cup: the same secrets for all, each at their own pace
command-admin-cup-name = Its name
command-admin-cup-rounds = How many secrets (default: 5)
command-admin-cup-hours = How many hours it is open (default: 48)
command-admin-cup-starts-in = In how many hours it opens (default: now)
command-admin-ban = Keep a player from Moo in this server
command-admin-unban = Lift a ban
command-admin-season = Start a new season; the old one stays readable
command-admin-export = Get the standings as a CSV file
command-admin-word = Block a word here, or allow a missing one as a guess
command-admin-word-word = The word
command-admin-word-rule = Block it, allow it, or undo either
command-admin-upload = Add or replace a word list of your own, in any alphabet
command-admin-upload-name = The list’s name, which players choose it by
command-admin-upload-file = Text, CSV or .xlsx: words alone, or a column of words beside their meanings
command-admin-upload-header = Is the first row a heading? (default: Moo works it out)
command-admin-upload-column = The heading or number of the column with the words
command-admin-delete-list = Delete one of this server’s word lists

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
terminal-prompt = Guess { $number }, { $left }>
terminal-ask-again = Play again? [y/N]
terminal-ask-again-or-review = Play again? [y/N, or r to review this game]
terminal-hint-more = Type ? again for a good guess.
terminal-crack-intro =
    Think of such a number. Score each of my guesses as bulls (right digit, right
    place) and then cows (right digit, wrong place), such as 1 2. Type u to undo.
terminal-crack-prompt = Guess { $number }: is it { $guess }?
terminal-bad-score = Please type the bulls and then the cows, such as 1 2.
terminal-impossible-score = No number can give that score. Please count again.
terminal-bad-answer = Please type yes or no.
terminal-yes = yes
terminal-no = no
terminal-bye = Thanks for playing!

## The page of the demo.

demo-about = This is the real bot, in a make-believe server. The page only approximates Discord. Players marked (sim) are simulated, and nothing is kept.
demo-tip = Press a puzzle on the card, or type / for the commands. To try a duel, challenge Friend and then play as them.
demo-person = Play as
demo-language = Language
demo-dark = Dark theme
demo-phone = Phone width
demo-next-day = Next day
demo-direct = DM with Moo
demo-type = Type / for Moo’s commands
demo-private = No one else sees this
demo-thinking = Thinking…
demo-refused = Discord would refuse this:
demo-unanswered = Moo did not answer.
demo-stopped = The demo has ended. Run moo demo to begin another.
demo-send = Send
demo-no-messages = Reminders arrive here. Ask for one in /moo settings.
