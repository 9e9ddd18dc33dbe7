# Traditional Chinese (Taiwan). Model-made from en.ftl; no person has reviewed it.

## The language

language-name = 繁體中文
number-group = ,
number-point = {"."}

## Rules

kind-numbers = 數字
kind-words = 單字
symbols = { $kind ->
    [words] { $count } 個字母
   *[numbers] { $count } 位數
}
rule-repeats = 可重複
rule-no-repeats = 不重複
rule-leading-zero = 開頭可為 0
rule-no-leading-zero = 開頭不為 0
rule-hard = 困難模式
rule-adversary = 謎底會閃躲，不計分
rule-language =
    { $language ->
        [es] 西班牙文單字
        [ru] 俄文單字
        [ko] 韓文單字
        [ja] 日文單字
       *[en] 英文單字
    }
symbols-jamo = { $count } 個韓文字母
jamo-examples = 例如 { $words } 就是這個長度。ㅐ 和 ㄲ 各算兩個。
bulls = { $count }A
cows = { $count }B
score = { $bulls }{ $cows }
score-short = { $bulls }A{ $cows }B
legend-bull = A：{ $kind ->
        [words] 字母對，
       *[numbers] 數字對，
    }位置也對
legend-cow = B：{ $kind ->
        [words] 字母對，
       *[numbers] 數字對，
    }但位置不對
legend-counts = 只會告訴你有幾個，不會說是哪些{ $kind ->
    [words] 字母
   *[numbers] 數字
}。

## The board

board-title-solo = { $kind } · { $name } 的遊戲
board-title-channel = { $kind } · 頻道遊戲
board-opening = 我想好一個神祕{ $kind ->
        [words] 單字了。
       *[numbers] 數字了。
    }
board-opening-daily = 今天大家的謎底都一樣，每人只能玩一局。
board-opening-extra-word = 你已經玩過這一天其他語言的單字了。這題會計入這裡的聯賽，但沒有 ⭐ 分數。
board-opening-adversary = 我還沒決定謎底。每次都會給你不矛盾、但最沒幫助的結果，直到只剩一個可能。
board-title-hosted = { $kind } · { $name } 出題
board-title-race = { $kind } · { $name } 的競賽
board-opening-hosted = { $name } 設好謎底了，這裡的其他人都可以猜。
board-opening-list = 我從這份單字表挑了一個單字。任何文字組合都可以拿來猜。
board-how-to-guess = 按下**猜猜看**，或輸入 `/moo guess`。
board-open-to-all = 這裡的每個人都可以猜。
board-guesses = 第 { $first }–{ $last } 次，共 { $total } 次
board-duds = 已排除：{ $symbols }
notes-out = 沒有：{ $symbols }
notes-in = 有：{ $symbols }
notes-pinned = 位置：{ $symbols }
notes-how = 點一下是 ❌ 沒有，點兩下是 ✅ 有。筆記不扣分，我也不會檢查對錯。
notes-legend = 🚫 已排除的會自動標記，無法更改。
keypad-see-board = 輪到誰請看對決的盤面。
notes-no-letters = 先猜一次，就能標記其中的字母。
notes-choose-place = 從左邊數來第幾位？
notes-choose-symbol = 第 { $place } 位是什麼？
keypad-how = 按下「送出」才算一次猜測。
keypad-full = 放不下 { $symbol } 了。請按「送出」或 ⌫。
keypad-repeated = 已經有 { $symbol } 了，這局不能重複。
board-attempts-left = { $count ->
    [1] 最後一次機會！
   *[other] 還有 { $count } 次機會
}
board-won = { $guesses ->
    [1] 一次就猜中！
   *[other] { $guesses } 次猜中！
}
board-found-by = { $name } 猜中了。
board-lost = 機會用完了
board-given-up = 已放棄
board-abandoned = 閒置 { $days } 天，已結束
board-out-of-time = 時間到
board-called-off = 已取消
board-sealed = 等大家都結束後才會公布謎底。
board-secret = 謎底是 { $secret }。
board-meaning = 釋義：{ $meaning }
board-points = +{ $points } 分
board-under-par = 優於標準（{ $par } 次）
board-over-par = 標準為 { $par } 次
board-more-helpers = 另外 { $count } 人各 +{ $points } 分
already-running = { $mode ->
    [channel] 這個頻道已經有一局遊戲了，就是這局。
   *[solo] 你在這裡已經有一局遊戲了，就是這局。想重新開始，請先玩完或放棄。
}
last-board = 這裡沒有進行中的遊戲，這是上一局。
unknown-player = 某人

## Buttons and forms

button-guess = 猜猜看
button-keypad = 數字鍵盤
button-notes = 筆記
button-enter = 送出
button-pin = 固定…
button-place = 第 { $place } 位
button-clear = 清除
button-more-letters = 更多字母
button-own-secret = 我出的題
button-use-form = 改用輸入框
button-give-up = 放棄…
button-confirm-give-up = 確定放棄
button-keep-playing = 繼續玩
button-play-again = 再玩一局
button-hint = 提示
button-new-hint = 給我新提示
button-try-without = 關掉試試
button-assist-on = 輔助：開
button-assist = 輔助
button-suggest = 建議猜法
button-meaning = 查看釋義
button-mark = 記到筆記
button-next-step = 再多說一點
button-priced = { $label }（−{ $percent }%）
button-priced-in-guesses = { $label }（+{ $guesses } 次）
button-next-puzzle = 下一題
button-more-puzzles = 更多題目
button-review = 覆盤
button-each-guess = 逐次檢視
button-thats-it = 猜對了！
button-none-of-these = 以上皆非
button-undo = 上一步
button-reveal = 公布我的數字
button-resume = 回到第 { $number } 次
button-earlier = 較早
button-later = 較晚
button-help = 玩法說明
button-start-numbers = 猜數字
button-start-words = 猜單字
button-start-together = 全頻道一起玩
button-leaderboard = 排行榜
button-answer = 作答
button-share = 分享
button-begin-logic = 開始計時
button-friends = 朋友的解法
button-duel = 與 { $name } 對決
button-day-before = 前一天
button-day-after = 後一天
button-post-here = 每天發布在這裡
button-server-settings = 伺服器設定
button-stop-post = 停止發文
button-mention = 提及昨天的玩家
button-allow-swearing = 允許髒話
button-block-swearing = 封鎖髒話
button-no-mentions = 停止提及玩家
button-post-at = 每天 { $time } 發在這裡
button-remind-me = 提醒我
button-stop-reminders = 停止提醒
button-shift-hours = { $hours } 小時
button-hide-guesses = 隱藏我的猜測
button-standings = 今日排名
button-play-today = 挑戰今日謎題
button-host = 我來出題
button-accept = 接受
button-decline = 拒絕
button-withdraw = 撤回
button-set-secret = 設定謎底
button-draw-secret = 讓 Moo 選
button-resign = 認輸…
button-rematch = 再戰一場
button-all-guesses = 所有猜測：{ $name }
button-join = 加入
button-leave = 退出
button-start-race = 開始
button-own-board = 我的盤面
button-race-again = 新競賽
button-export = 匯出
button-hide-me = 在排行榜隱藏我
button-show-me = 在排行榜顯示我
button-delete = 刪除…
button-cancel = 取消
button-invite = 把 Moo 加入伺服器
button-confirm-delete = 確定刪除
button-confirm-remove = 確定移除
button-confirm-replace = 確定取代
button-confirm-season = 確定開始
button-end = 結束：{ $game }
button-allow-everywhere = 開放所有頻道
button-previous = 上一頁
button-next = 下一頁
form-title = 第 { $number } 次
form-label = 你的猜測：{ $symbols }
form-last = 上一次：{ $guess }，{ $score }
form-host-title = 我來出題
form-duel-title = 給對手猜的謎底
form-secret-label = { $kind ->
    [numbers] 當作謎底的數字
    [words] 當作謎底的單字
   *[any] 當作謎底的數字或單字
}
form-host-placeholder = 遊戲結束前，其他人都看不到
give-up-question = { $mode ->
    [hosted] 要結束整個頻道的這局遊戲嗎？所有人都會看到謎底。
    [daily] 要放棄這道每日謎題嗎？你會看到謎底，而且不能再挑戰。
    [duel] 要在這場對決認輸嗎？對手將會獲勝。
    [race] 要放棄這場競賽嗎？競賽結束後你就會看到謎底。
    [channel] 要結束整個頻道的這局遊戲嗎？所有人都會看到謎底。
   *[solo] 要放棄這局嗎？你會看到謎底，這局會記為敗場。
}
give-up-done = 你放棄了，謎底就在盤面上。
give-up-puzzle = 要放棄這題嗎？你會看到答案和解法。
give-up-cancelled = 這就對了，遊戲繼續。
cancelled = 沒有做任何變更。
bad-secret = 這不能當謎底。{ $cause }

## Refusals

refuse-length = { $kind ->
    [words] 單字遊戲的長度是 { $least } 到 { $most } 個字母。
   *[numbers] 數字遊戲的長度是 { $least } 到 { $most } 位數。
}請在這個範圍內選擇。
refuse-length-jamo = 韓文單字要有 { $least } 到 { $most } 個字母，例如 사과 有 5 個。
refuse-attempts = 一局可以有 1 到 { $most } 次機會。
refuse-leading-zero-in-words = 開頭為 0 只適用於數字遊戲。請拿掉這個選項，或改玩猜數字。
refuse-private-channel-game = 頻道遊戲是給大家一起玩的，不能設為私人。`mode:channel` 和 `private:True` 只能擇一。
refuse-cannot-share = 在這裡，Discord 只會把我的回覆顯示給你，其他人看不到。你可以自己玩，或請管理員把 Moo 加入伺服器，或開放「使用外部應用程式」。
refuse-too-long = 這個猜測太長了，最多 { $most } 個字元。
refuse-unreadable = 猜測裡不能有 { $symbol }。請只用{ $kind ->
        [any] 文字，不要加數字或符號。
        [words] 字母 A 到 Z。
       *[numbers] 數字 0 到 9。
    }
refuse-wrong-symbol = { $kind ->
    [words] 這局猜的是字母，但 { $symbol } 是數字。
   *[numbers] 這局猜的是數字，但 { $symbol } 是字母。
}
refuse-foreign-letter =
    這局要用{ $language ->
        [es] 西班牙文
        [ru] 俄文
        [ko] 韓文
        [ja] 假名
       *[en] 英文
    }輸入，不能用 { $symbol }。
refuse-language-of-numbers = 語言只用於單字遊戲。請拿掉 `game` 或 `language`。
refuse-already-begun = 這局已經開始了。下一局請在 `/moo start` 選擇 `language`。
button-own-language = 用中文詞語玩
refuse-wrong-length = 謎底是 { $wanted }，但你輸入了 { $got } 個字元。
refuse-repeated = { $symbol } 出現了不只一次，這局不能重複。
refuse-leading-zero = 這局的數字不能以 0 開頭。
refuse-unknown-word = 我的字典裡沒有這個單字。這局用的是{ $words }。
refuse-already-played = { $guess } 在第 { $number } 次猜過了，結果是 { $score }。
refuse-only-duds = { $guess } 裡的每個字都已排除，全都不在謎底中。
refuse-contradicts = 困難模式：猜測必須符合所有線索。第 { $number } 次的 { $earlier } 是 { $score }；如果謎底是 { $guess }，結果應該會是 { $instead }。
refuse-free = 這次不扣機會。
refuse-no-game = { $mode ->
    [channel] 這個頻道沒有進行中的遊戲。要開一局嗎？
   *[solo] 你在這裡沒有進行中的遊戲。要開一局嗎？
}
refuse-over = { $outcome ->
    [won] 那局已經結束，{ $name } 猜中了 **{ $secret }**。
    [lost] 那局的機會用完了，謎底是 **{ $secret }**。
    [abandoned] 那局閒置 { $days } 天後結束了，謎底是 **{ $secret }**。
    [out_of_time] 那局的時間到了，謎底是 **{ $secret }**。
    [called_off] 那局已經結束，謎底是 **{ $secret }**。
   *[given_up] 那局已經放棄，謎底是 **{ $secret }**。
}要再開一局嗎？
refuse-gone = 我已經沒有那局的資料了。要開新的一局嗎？
refuse-not-your-game = 那是 { $name } 的遊戲。要自己開一局嗎？
refuse-not-idle-yet = 目前只有開局的 { $name } 或管理人員可以放棄這局。如果一直沒人猜，等時間一到（{ $when }），任何人都可以放棄。
refuse-stats-outside-server = 在伺服器以外，我只能顯示你自己的戰績。請到你們共同的伺服器查詢。
refuse-unknown = 這個按鈕或指令來自其他版本的 Moo，沒有任何變更。用 `/moo board` 查看你的遊戲，用 `/moo today` 查看今日謎題。
refuse-nothing-to-review = 這裡沒有已結束的遊戲可以覆盤。要先玩完一局，或開新的一局嗎？
refuse-moved-on = 剛才又有新的猜測，所以我沒給提示，也沒扣分。如果還需要，請再要一次。
refuse-bystander = 提示會扣這局所有人的分數，請先猜一次再說。
refuse-coach-busy = 教練正忙著指導其他玩家。這次沒有扣分，請稍後再試。
refuse-no-assist = 這局沒有開啟輔助。輔助只能在開放提示時，用於單人遊戲、每日數字和每日單字。
refuse-not-your-number = 只有想出這個數字的玩家才能回答幾 A 幾 B。你也可以用 `/moo crack` 來考考我。
refuse-no-company = 這需要其他玩家，請到伺服器或群組裡試試。在這裡，你可以用 `/moo duel` 跟我對決。
refuse-wrong-channel = 在這個伺服器，請到 { $channels } 玩。
refuse-channel-is-taken = 這個頻道已經有一局遊戲了。請等它結束，或到其他頻道出題。
refuse-no-lists = 這裡沒有單字表。伺服器管理員可以用 `/moo-admin upload` 新增。
refuse-no-such-list = 沒有這個名稱的單字表。這個伺服器有：{ $lists }
refuse-list-of-numbers = 單字表只用於單字遊戲。請拿掉 `game` 或 `list`。
refuse-no-such-word = 那份單字表裡沒有符合這些選項的單字。請拿掉 `length` 和 `repeats` 再試試。
refuse-open-daily = 你的每日謎題還沒結束。要在這裡玩，請先把它打開。
refuse-daily-is-spent = 你在刪除資料前已經挑戰過今天的題目了。明天會有新題目。
refuse-which-game = 你指的是哪一局？剛才的操作沒有送出。
refuse-duel-over = 那場對決已經結束，用 `/moo board` 可以看結果。
refuse-forfeited = 你的時間用完了，這裡的上一場對決算你輸。用 `/moo board` 可以查看。
refuse-sealed = 你的部分已經完成，等大家都結束後就會公布謎底。
refuse-not-your-turn = 還沒輪到你。
refuse-knows-the-secret = 謎底是你設的，所以你可以觀戰或結束遊戲，但不能猜。
refuse-paused = 也給別人一點機會吧。下次可以猜的時間：{ $when }。
refuse-too-late = 慢了一步，情況已經變了。用 `/moo board` 可以查看目前進度。
refuse-not-started = 還沒開始。用 `/moo board` 可以查看還在等什麼。
refuse-stranger = 你沒有參加這一場。可以用 `/moo duel` 或 `/moo race` 自己開一場。
refuse-already-in = 你已經加入這場競賽了。
refuse-own-challenge = 你不能跟自己對決。想跟我玩，請用 `/moo duel` 並選擇 `strength`。
refuse-secret-is-set = 你的謎底設好了，現在等對手設定。
refuse-race-full = 這場競賽已額滿，共 { $most } 位玩家。
refuse-not-leader = 只有名單上的第一位玩家或管理人員可以開始競賽。
refuse-too-few = 競賽至少要有兩位玩家，請等其他人加入。
refuse-obscure = 對決的謎底必須是常見單字，不能是複數或其他變化形。
refuse-blocked = 這裡不能用這個單字。
refuse-unwelcome = 這裡不能用這個單字。沒有做任何變更。
refuse-hint-spent = 提示會扣掉大家的分數，所以每人每局限用一次。你已經用過了。
refuse-too-few-attempts = 這個伺服器的頻道遊戲至少有 { $count } 次機會。想少一點，請改玩單人遊戲。
refuse-too-many-challenges = 你最近幾次挑戰都沒有開打。請過幾分鐘再試。
refuse-too-many-give-ups = 你剛連續放棄了好幾局。請等幾分鐘，或改玩單人遊戲。
refuse-banned = 管理員已禁止你在這個伺服器使用 Moo。你仍可以在私訊裡跟我玩，也能在這裡使用 `/moo privacy`。
refuse-opponent-is-banned = 這位玩家無法在這個伺服器遊玩。
refuse-bans-self = 你不能封鎖自己。
refuse-not-banned = 這位玩家沒有被封鎖。
refuse-opponent-is-bot = 其他機器人不能玩。請挑戰真人，或挑戰我。
refuse-strength-of-person = `strength` 只用於跟我對決。請拿掉 `strength` 或 `opponent`。
refuse-in-another-duel = 你在這個頻道已經有一場對決或挑戰了。到討論串裡可以再開一場。
refuse-opponent-in-slow-duel = 對方在這個頻道有一場慢速對決，可能要好幾天。到討論串裡可以再開一場。
refuse-no-hints = 這局沒有提示。
refuse-no-clues = 目前還沒有線索，請先猜一次。這次不扣分。
refuse-adversary-on-list = 會閃躲的謎底只能用 Moo 內建的數字和單字。請拿掉 `adversary` 或 `list`。
refuse-no-review = 教練無法覆盤邏輯題。
refuse-only-in-servers = 那個排行榜只有伺服器才有。在這裡可以用 `/moo stats` 查看自己的戰績。
refuse-hidden-player = 這位玩家沒有公開戰績。
refuse-no-such-season = 沒有這個賽季。這個伺服器目前是第 { $count } 賽季。
refuse-not-admin = 這需要「管理伺服器」權限。
refuse-pings-everyone = 我不會提及所有人。請選擇可以自由加入或退出的身分組。
refuse-no-bot-user = 這個伺服器只加入了指令，沒有加入機器人，所以我無法主動發文。請用按鈕把我加進來，再試一次。
refuse-full = 上限是 { $count } 個，請先移除一個。
refuse-channel-not-listed = 那個頻道不在清單上。如果不想讓人在那裡玩，請把要開放的頻道加入清單。
refuse-not-a-word = 必須是一個單字，最多 { $count } 個字母。
refuse-list-name = 單字表的名稱必須包含文字或數字，最多 { $count } 個字元。
refuse-list-changed = 那份單字表後來有變動，所以我什麼都沒做。用 `/moo-admin settings` 可以查看單字表。
refuse-uncertain = 儲存時資料庫斷線了，我不確定剛才那步算不算數。請稍後用 `/moo board` 確認。
refuse-flood = 慢一點！剛才太快，我就略過了。請等一下再試。
refuse-busy = 資料庫忙碌或離線，所以剛才那步沒有生效。資料都還在，請再試一次。
refuse-unwritable = 我現在無法儲存，所以剛才那步沒有生效，你的遊戲維持原狀。如果一直這樣，請通知架設 Moo 的人。
refuse-too-slow-for-form = 抱歉，我來不及開啟輸入框，請再按一次。
refuse-fault = 抱歉，我這邊出了點問題。用 `/moo board` 可以查看遊戲進度。給 Moo 架設者的參考代碼：`{ $reference }`

## Help

help-title = 1A2B（猜數字）玩法
help-intro = 我會想一個謎底，你每猜一次，我就告訴你幾 A 幾 B。
help-bull = **A**：數字或字母對，位置也對
help-cow = **B**：數字或字母對，但位置不對
help-goal = 全部都是 A 就贏了。
help-example = 假設謎底是 { $secret }：
help-example-lesson = 1648 裡的 4 是 A，8 是 B，但我只會說**有幾個**。2357 一個都沒中，所以這些數字都**已排除**。
help-notes = 單字的玩法也一樣。推理結果可以記在**筆記**裡。
help-dailies = 每天有大家都一樣的數字、單字和邏輯題，各有每週聯賽。
help-page-friends = 和朋友玩
help-page-commands = 指令
help-points = **分數**：經典規則獲勝約得 100 分。規則越難、猜得越少，分數越高；用了提示則會減少。
help-par = **標準**：在相同規則下，謹慎推理所需的猜測次數。就像高爾夫的標準桿，越少越好。
help-streak = **連續紀錄**是你完成每日謎題的天數，不論輸贏。連續兩天沒玩也不會中斷。
help-settings = `/moo settings` 個人設定
help-puzzle = `/moo puzzle` 解不完的邏輯題
help-today = `/moo today` 本伺服器今天的戰況
help-cup = `/moo cup` 管理員舉辦的比賽
help-free = 打錯或重複的猜測不扣機會。
help-commands =
    `/moo start` 選擇長度、困難模式等
    `/moo guess` 或按**猜猜看**按鈕
    `/moo board` 叫回你的遊戲
    `/moo hint` 用一些分數換提示
    `/moo review` 覆盤上一局
    `/moo crack` 換我猜你的數字
    `/moo giveup` 公布謎底
    `/moo stats` 你的戰績
    `/moo leaderboard` 伺服器排行榜
    `/moo privacy` 我儲存了你哪些資料
help-together =
    `/moo daily` 今日謎題，大家同一題
    `/moo duel` 跟朋友或我對決
    `/moo race` 多人搶猜同一個謎底
    `/moo host` 你出題，全頻道來猜

## Cups

cup-how = 共 { $count } 題，大家都一樣。私下作答，步調自訂。猜測次數最少者獲勝，同分比時間。
cup-lost-round = 沒解出或沒作答的題目算 { $count } 次。
cup-with-penalty = { $guesses } + 罰 { $penalty } 次
cup-footer = 所有題目的猜測總次數。失敗（✗）或未作答（–）算 { $count } 次。
cup-round = 第 { $number } / { $count } 題
cup-crowd = 參加 { $players } 人 · 完成 { $finished } 人
cup-opens = 開始：{ $when }
cup-closes = 截止：{ $when }
cup-closed = 已結束（{ $when }）
cup-secrets = 謎底：
cup-sealed = 這題結束了。謎底會在比賽截止後公布。
cup-choose = 要參加哪一場比賽？
cup-already-on = 這個名稱的比賽正在進行。要另開一場，請換個名稱。
cup-close-question = 要現在結束 **{ $name }** 嗎？成績以目前為準，並公布謎底。
cup-call-off-question = 要取消 **{ $name }** 嗎？不會有成績或冠軍。
cup-export = **{ $name }** 的成績。參加者：{ $count } 人。
board-opening-cup = 比賽中大家的謎底都一樣。已經開始計時。
give-up-cup = 要放棄這題嗎？會算失敗，之後可以繼續下一題。
stats-cups = 比賽
button-play-cup = 參加
button-next-round = 下一題
button-cup-standings = 排名
button-close-cup = 立即結束…
button-call-off-cup = 取消比賽…
button-confirm-close-cup = 確定結束
button-confirm-call-off-cup = 確定取消比賽
refuse-no-cup = 這個伺服器沒有比賽。管理員可以用 `/moo-admin cup` 舉辦。
refuse-cup-unfinished = 完成所有題目後就能看排名。
refuse-cup-is-spent = 你在刪除資料前已參加過這場比賽，不能再來一次。
refuse-cup-name = 比賽名稱要有 1 到 { $count } 個字元。
refuse-too-few-words = 每題都需要不同的單字，而那份單字表只有 { $count } 個符合。

## Stats and leaderboards

stats-title = { $name } 的戰績
stats-in-server = 每日謎題不分伺服器，其餘只計這裡。
stats-everywhere = 所有伺服器和私訊的遊戲
stats-empty = 還沒有玩完的遊戲。
stats-played = 玩了 **{ $played }** 局 · 贏了 **{ $won }** 局（{ $percent }%）
stats-points = 分數 **{ $points }**
stats-against-par = 與標準次數的平均差距 **{ $average }**
stats-average = 平均 **{ $average }** 次猜中 · 最佳 **{ $best }** 次
stats-distribution = 各猜測次數的勝場
stats-dailies = 每日謎題
stats-best-streak = 最長連續 **{ $best }** 天
stats-won = { $played } 局贏 { $won } 局
stats-unranked = 不計分的遊戲
stats-duels = 對決
stats-progress = 進步
stats-overview = 總覽
stats-fastest = 最快 **{ $time }**
stats-rating = 等級分 **{ $rating }**
stats-rivalry = 對上 { $name }：{ $won } 勝 · { $drawn } 和 · { $lost } 敗
measure-points = 分數
measure-average = 平均
measure-wins = 勝場
measure-streak = 連續天數
measure-rating = 等級分
measure-daily = 每日聯賽
measure-puzzles = 邏輯題
period-week = 本週
period-month = 本月
period-all = 總榜
period-season = 第 { $season } 賽季
leaderboard-value = { $measure ->
    [wins] { $count ->
       *[other] { $value } 勝
    }
    [streak] { $count ->
       *[other] { $value } 天
    }
    [points] { $value } 分
   *[average] { $value }
}
leaderboard-empty = 還沒有人上榜。
leaderboard-others = 其他排行榜
leaderboard-own-place = 你是**第 { $rank } 名**（{ $value }）。
leaderboard-unranked = { $measure ->
    [streak] 完成今天的 `/moo daily` 就能上榜。
    [rating] 用 `/moo duel` 跟別人對決一場就能上榜。
   *[other] 贏一局就能上榜。
}
leaderboard-hidden = 你已在排行榜上隱藏，可以用 `/moo privacy` 更改。
leaderboard-unrated = 再玩完 { $count } 局單人遊戲就能列入排名。
leaderboard-resets = 下次重新計算：{ $when }。
leaderboard-explain-average = 比標準次數多猜了幾次，越低越好。標準次數是在相同規則下仔細推理所需的次數。輸一局算 +{ $loss }，一個提示算猜 { $hint } 次。
leaderboard-explain-wins = 獲勝的局數。頻道遊戲獲勝時，猜過的人都算一勝。
leaderboard-explain-streak = 完成每日謎題的天數。連續三天沒玩就會中斷。
leaderboard-explain-rating = 與真人的各種對決都列入計算。每個人從 1500 起算，一週內再戰的影響較小。
leaderboard-explain-daily = 參加得 1 分，解開得 3 分，解得快最多 6 分。每週只計最佳的六天。
leaderboard-explain-puzzles = 邏輯題：困難 { $hard }、中等 { $medium }、簡單 { $easy }，每次提示扣四分之一。中等合計最多 { $medium_cap }，簡單最多 { $easy_cap }。
leaderboard-no-puzzle = 解開一題 `/moo puzzle` 就能上榜。

## The daily puzzles

daily-name = { $kind ->
    [words] 每日單字
    [logic] 每日邏輯
   *[numbers] 每日數字
}
daily-short-name = { $kind ->
        [words] 單字
        [logic] 邏輯
       *[numbers] 數字
    }
date = { $month }月{ $day }日 星期{ $weekday ->
        [0] 一
        [1] 二
        [2] 三
        [3] 四
        [4] 五
        [5] 六
       *[6] 日
    }
daily-next = 下一題：{ $time }（{ $when }）
league-rank = 本週**第 { $rank } 名**
daily-unfinished = 這題是你之前開始的，成績會算在那一天。玩完或放棄之後，就能挑戰今天的題目。
daily-streak = 連續 **{ $days }** 天
streak-days = 連續 **{ $days }** 天
streak-notable-group = 大家的連續紀錄達到 { $days } 天了！
daily-totals = { $finished } 人中有 { $solved } 人解開
daily-own-place = 你是**第 { $rank } 名**。
daily-explain = 依猜測次數排名，邏輯題則依時間排名。
logic-task = 只有一個數字符合，只能作答一次。
logic-question = 每日邏輯會給你幾個已標出幾 A 幾 B 的猜測，只有一個數字全部符合。你**只能答一次**，而且一打開就**開始計時**。最快的人排第一。
logic-name = 邏輯題・{ $level }
logic-level = { $level ->
       [easy] 簡單
       [hard] 困難
      *[medium] 中等
    }
logic-points = 解題分數 +{ $points }
logic-one-answer = 你只能作答一次
logic-solved = 花 { $time } 解開！
logic-missed = 可惜，這次沒答對
logic-solution = 解題過程
logic-next-level = 你最近三題都沒用提示就解開了。要挑戰下一個難度嗎？
post-title = 今日謎題
post-intro = 數字、單字和邏輯題，每題可以玩一局。
card-streak = 大家連續 **{ $days }** 天
card-notable-streaks = 連續天數：{ $results }
card-yesterday = 昨日的{ $puzzle }：{ $results }
card-feat = { $feat ->
        [kept-streak] { $name } 延續了連續紀錄。
        [first-daily] { $name } 第一次參加，歡迎！
        [return] { $name } 回來了！
        [first-unassisted] { $name } 第一次不靠輔助解開！
       *[personal-best] { $name } 刷新個人最佳（{ $puzzle }）！
    }
card-picture = 昨日玩家的大頭貼依內文順序排列，下方是各自的結果。
card-puzzle = { $kind ->
        [words] 單字
        [logic] 邏輯
       *[numbers] 數字
    }
card-last-month = 上月冠軍：{ $winners }
card-last-week = 上週冠軍：{ $winners }
card-as-of = 更新於 { $when }。按任一按鈕即可更新。
card-group-settings = 這個群組的時區與語言
card-settings = 設定與資料
share-already = 你已經在這裡分享過這個結果了。
refuse-too-many-shares = 你剛才發了不少內容，請過幾分鐘再試。
friends-none = 目前還沒有其他人完成的遊戲可看。
friends-finish-first = 完成這一題，就能看看其他人是怎麼解的。
friends-too-late = 這一天已經結束，只有玩過的人能看。玩今天的題目，就能看到朋友們的過程。
offer-post = 你是伺服器管理員。要我每天在這個頻道發布謎題和結果嗎？
offer-reminder = 還沒玩的日子，要私訊提醒你嗎？
reminder-text = 今天的謎題正等著你。

## Duels and races

contest-name = { $format ->
    [race] 競賽
   *[duel] 對決
}
contest-already-on = { $format ->
    [race] 這個頻道已經有一場競賽了，就是這場。
   *[duel] 你在這裡已經有一場對決了，就是這場。
}
contest-closes = { $when }到期
contest-called-off = 已取消，不列入紀錄。
contest-no-guess = 還沒猜過
duel-challenge = **{ $name }** 向 **{ $opponent }** 下戰帖！
duel-open-challenge = **{ $name }** 向在場所有人下戰帖！
duel-how = 雙方各設一個謎底給對方猜，輪流猜測，先猜中的人獲勝。
duel-set-secrets = 請設定要讓對手猜的謎底。
duel-ready = **{ $name }** 設好謎底了
duel-choosing = **{ $name }** 還在想
duel-strength = { $strength ->
    [easy] 簡單
    [hard] 困難
   *[normal] 普通
}
duel-turn = 輪到 { $name }
duel-slow = 每步一天
duel-nudge = 對決輪到你了。時限：{ $when }
waiting-title = 等你出手
waiting-none = 沒有正在等你的對決或競賽。
waiting-how = 請到該頻道輸入 /moo board。
duel-own-secret = 對手要猜的是 { $secret }。
duel-last-chance = { $name } 這次必須猜中才能平手
duel-forfeit = 時限：{ $when }
duel-won = { $name } 獲勝！
duel-draw = 平手！
duel-resigned = { $name } 認輸了。
duel-timed-out = { $name } 超過時限了。
duel-rating = { $name } 的等級分：{ $before } → **{ $after }**
duel-unrated = 不計等級分
duel-declined = 挑戰被拒絕了。
duel-expired = 還沒開始時間就到了，不列入紀錄。
race-how = 同一個謎底，每人一個私人盤面，限時 { $minutes } 分鐘。用最少次數猜中的人獲勝，次數相同則比時間。
race-quiet = 有人完成後，{ $minutes } 分鐘沒人猜就可能結束。
race-nudge = 大家在等你：接下來只要 { $minutes } 分鐘沒人猜，競賽就會結束。
race-count = 玩家：{ $count }/{ $most } 人
race-leader = 等待 { $name } 按下**開始**。
race-on = 競賽開始！按下**猜猜看**，或輸入 `/moo guess`。你的猜測只有你看得到。
race-ends = { $when }結束
guess-count = { $count } 次
race-unsolved = 沒有人猜中。
race-expired = 這場競賽最後沒有開始。

## Privacy

privacy-title = Moo 儲存了你哪些資料
privacy-stored =
    • 你的 Discord ID，以及你在玩過或被挑戰過的各個伺服器中使用的名稱
    • 你的遊戲：地點與時間、猜測、提示和結果
    • 你的分數、連續紀錄和等級分
    Moo 無法讀取訊息，這些資料只會用在遊戲上。
privacy-scratchpads = 也會儲存你的設定；筆記和未送出的猜測則保留到該局結束。
privacy-dailies = 你的每日結果會顯示在伺服器的卡片上，猜測則讓完成同一題的人看到。可用 `/moo settings` 隱藏猜測。
privacy-kept = 資料會保留到你刪除為止。Moo 被移出伺服器 { $days } 天後，該伺服器的遊戲紀錄就會刪除。群組私訊的遊戲會在最後一局的 { $idle } 天後刪除。
privacy-traces = 為了不讓刪除資料帶來好處，我會用你 ID 的金鑰雜湊記住當天的題目，直到該日期在全世界都結束，近期的對決與等級分則記住 7 天。
privacy-shown = 其他人可以看到你的戰績和排行榜名次。
privacy-hidden = **你已隱藏：** 不會出現在任何排行榜上，戰績也只有你看得到。
privacy-export = 這是 Moo 所儲存的個人資料。時間以 1970 年起算的毫秒數表示，天數也從那時起算。
privacy-export-part = 你玩了很多局，所以資料會分批傳送。按下按鈕就能取得下一批。
privacy-delete-question = 要刪除你在所有伺服器的遊戲、分數、連續紀錄、等級分和名稱嗎？和別人一起玩的遊戲會保留，你的名稱會改成「某人」，進行中的對決或競賽則視為放棄。**這項操作無法復原。**
privacy-deleted = 已刪除。已經在 Discord 上的訊息仍會保留。如果你再來玩，一切會從頭開始。
privacy-deleting = 正在刪除你的資料。刪除會自動完成，你不用再做任何事。
own-settings-title = 你的設定
own-settings-keypad = 一律使用數字鍵盤
own-settings-keypad-explain = 猜數字時，按**猜猜看**會開啟數字鍵盤，而不是輸入框。
own-settings-pings = 提及我
own-settings-pings-explain = 適用於對決、競賽，以及會提及昨天玩家的每日貼文。
own-settings-guesses = 讓朋友看到我每日謎題的猜測
own-settings-guesses-explain = 只有同伺服器或群組中已完成同一題的人看得到。
own-settings-plain = 純文字
own-settings-plain-explain = 盤面改用文字而非方塊，適合螢幕閱讀器。
button-use-tiles = 使用方塊
own-settings-reminder = 每日提醒
own-settings-reminder-explain = 若到時你還沒完成任何每日謎題，會私訊一次。
own-settings-dm-closed = Discord 不讓我私訊你，所以我關閉了提醒。請允許共同伺服器的私訊後再開啟。
button-no-pings = 不要提及我
own-settings-footer = 適用於所有伺服器和私訊。

## Admins

settings-title = Moo 在這個伺服器的設定
settings-pick-channel = 每日貼文的頻道
settings-pick-hour = 每日貼文的時間
settings-pick-language = 語言
settings-word-tomorrow = 每日單字會從隔天起換語言。
settings-day-held = 今天的謎題會保留到兩個時區都過完這一天（{ $when }）。
settings-post-moved = 每日貼文改為該時區最接近的整點 { $time }。
settings-zone-now = { $zone }（現在 { $time }）
offer-mention = 貼文要提及昨天的玩家嗎？
post-no-zone = 設定伺服器的時區後，每日貼文就會開始。
own-settings-zone-explain = 用於提醒以及和我的私訊。選擇之前，會沿用你上次玩的那個群組的時區。
zone-offer = 你的一天在 UTC 午夜（{ $when }）換日。要選擇自己的時區嗎？
zone-time-there = 那裡現在是 { $time }
zone-never-changes = 不會調整時間
zone-changes = { $date }會調整時間
zone-ask-change = 你那裡是 { $time }。有日光節約時間嗎？
zone-east = 其他地區
zone-west = 美洲
zone-ask-time = 你那裡現在幾點？
settings-zone = 時區
# Each line is a time zone and a city in it. This language's menu begins with them.
zones =
    Asia/Taipei 台北
    Asia/Hong_Kong 香港
    Asia/Macau 澳門
    Asia/Taipei 臺北
    Asia/Taipei 台灣
    Asia/Tokyo 東京
    America/New_York 紐約
    America/Los_Angeles 洛杉磯
settings-intro = 其他設定在 `/moo-admin`。
settings-saved = 已儲存。
settings-on = 開啟
settings-off = 關閉
settings-none = 無
settings-rules = 預設規則
settings-word-language = 單字遊戲的語言
settings-attempts = { $count } 次機會
settings-hints = 提示
settings-pause = 同一玩家的猜測間隔
settings-seconds = { $count } 秒，限頻道遊戲
settings-channels = 可以開局的地方
settings-everywhere = 所有頻道
settings-post = 每日貼文
settings-post-next = 發布於 { $channel }，下一次：{ $when }
settings-post-time = 每天 { $time }
settings-post-mentions = 會提及最多 20 位昨天的玩家。
post-needs = 我需要 { $channel } 的「{ $permission }」權限。
post-locked = { $channel } 已鎖定，所以我無法在那裡發文。
post-forbidden = 我無法在 { $channel } 發文，需要「檢視頻道」、「傳送訊息」和「嵌入連結」權限。
post-gone = { $channel } 已不存在。
post-role = 這個身分組無法被提及，所以不會通知任何人。請在身分組設定中允許任何人提及。
post-stopped = 每日貼文已停止，修正後請重新開啟。
post-skipped = Discord 或 Moo 曾經中斷，上一則貼文可能沒有發出。可以用 `/moo today` 發布卡片。
permission = { $name ->
    [view] 檢視頻道
    [send] 傳送訊息
    [send_in_threads] 在討論串中傳送訊息
   *[embeds] 嵌入連結
}
settings-language = 語言
settings-automatic = 與伺服器相同
settings-season = 賽季
settings-blocked = 封鎖的單字
settings-allowed = 額外可以猜的單字
settings-lists = 單字表
settings-banned = 封鎖的玩家
settings-changes = 最近的變更
settings-already-a-guess = { $word } 本來就可以猜，也沒有被封鎖。
admin-end-question = 請選擇要結束的遊戲。它不會列入紀錄，如果有謎底也會公布。
admin-nothing-to-end = 這裡沒有可以結束的遊戲。指定 `player` 可以看到對方的個人遊戲或對決。每日謎題無法結束。
label-channel-game = 頻道遊戲 · { $name }
label-solo-game = 單人遊戲 · { $name }
admin-ended = 已結束。
admin-end-own-duel = 結束自己正在進行的對決等於認輸。
admin-banned = **{ $name }** 現在無法在這個伺服器使用 Moo，也不會出現在排行榜上。用 `/moo-admin unban` 可以復原。
admin-ban-resigned = 你和對方進行中的對決算你認輸。
admin-unbanned = **{ $name }** 可以再次遊玩，也回到排行榜上了。
called-off-by = 由 { $name } 結束
admin-remove-question = 要把 **{ $name }** 從這個伺服器所有賽季的所有排行榜移除嗎？對方在這裡的分數、勝場和等級分都會重設，之後的新遊戲會重新計算。**這項操作無法復原。**
admin-removed = 已從這個伺服器的排行榜移除。
admin-season-question = 要開始第 { $next } 賽季嗎？等級分和總榜會重新計算，第 { $season } 賽季仍可在 `/moo leaderboard` 查看。週榜、月榜和連續紀錄不受影響。**這項操作無法復原。**
admin-season-begun = 第 { $season } 賽季開始了。
admin-export = 這是第 { $season } 賽季的排名，共 { $count } 位玩家。

## Word lists

list-taken = { $count } 個單字
list-how-to-play = 要玩這份單字表，請用 `/moo start` 並在 `list` 中選擇它。這類遊戲不計分。
list-column = 單字取自：{ $name }
list-changed = 已整理或縮短：{ $count } 個
list-no-meanings = 不含釋義
list-add-column = 再加一欄單字
list-unused-columns = 未使用：{ $name }
list-meanings = 釋義取自：{ $name }
list-preview = 尚未儲存。這樣對嗎？
list-column-number = 第 { $number } 欄
list-pick-column = 改用其他欄的單字
list-pick-sheet = 改用其他工作表
list-pick-meanings = 改用其他欄的釋義
list-every-column = 所有欄
list-no-meaning = 沒有釋義但仍收錄：{ $count } 個
file-one-sheet = 我只讀了工作表「{ $name }」。
list-damaged = 存檔時文字已損毀。請把原檔存成 UTF-8 或 .xlsx
list-slur = 在我支援的某個語言中是歧視用語。如果在你的語言裡不是，可以在下方保留
list-page = 第 { $page } / { $pages } 頁 · { $count } 個單字
list-is-open = 玩家可以從這份單字表的任何一局查看內容。
button-view-list = 查看單字表
button-save = 儲存
button-study = 複習單字表
button-download = 下載
button-keep-slurs = 保留：在這裡是普通單字
button-open-list = 開放給玩家
button-close-list = 不開放給玩家
button-skip-first-row = 略過第一列
button-keep-first-row = 保留第一列
form-list-placeholder = 「{ $name }」裡的單字
refuse-not-in-list = 這份單字表裡沒有這個單字。
refuse-list-against-moo = 整份單字表我都知道，這樣比不公平。請挑戰其他人，或使用 `/moo start`。
refuse-list-moved-on = 這局開始後單字表已經變更，所以沒有提示。
refuse-list-is-closed = 管理員已停止開放這份單字表。
refuse-list-is-in-cup = 這份單字表正用於比賽，結束後就能再看。
list-how-to-separate = 請每行寫一個單字，或用逗號分隔。
list-skipped = 略過 { $count } 個：{ $cause }
list-entry = { $text }（第 { $line } 行）
list-duplicate = 已在單字表中
list-empty = 單字欄位是空的
list-heading = 標題
list-several-words = 不只一個單字
list-too-short = 少於 { $least } 個字元
list-too-long = 超過 { $most } 個字元
list-not-letters = 含有文字以外的字元
list-replace-question = 已經有名為 **{ $name }** 的單字表（{ $count } 個單字）。要用這份取代嗎？
list-delete-question = 要刪除單字表 **{ $name }**（{ $count } 個單字）嗎？進行中的遊戲不受影響。
list-deleted = 已刪除 **{ $name }**。
file-too-large = 檔案太大了，上限是 { $most } KiB。
file-too-large-unpacked = 這個活頁簿的工作表或儲存格太多，或是解壓縮後超過 { $most } MiB、文字超過 { $text } MiB。請把單字存成 CSV。
file-no-such-column = 檔案裡沒有這一欄。請輸入標題，或 1 到 { $count } 的編號。
file-too-many-words = 檔案裡的單字太多了，上限是 { $most } 個。
file-too-many-entries = 檔案太長了：行數或項目（含重複）上限是 { $most }。
file-not-fetched = 我無法從 Discord 取得這個檔案，請再試一次。
file-not-text = 我無法把它當成單字表讀取。請存成 .xlsx，或 UTF-8 的 CSV 或純文字。
file-locked = 這個活頁簿有密碼，或是舊的 .xls 格式。請另存一份沒有密碼的 .xlsx。
file-encoding = 我以 { $name } 讀取檔案。如果出現亂碼，請存成 UTF-8 或 .xlsx。
file-no-words = 這個檔案裡沒有可以收錄的單字。

## The coach

place = { $place ->
        [1] 第一位
        [2] 第二位
        [3] 第三位
        [4] 第四位
        [5] 第五位
        [6] 第六位
        [7] 第七位
        [8] 第八位
        [9] 第九位
        [10] 第十位
        [11] 第十一位
       *[12] 第十二位
    }
count-in-words = { $count ->
       [0] 零個
       [1] 一個
       [2] 兩個
       [3] 三個
       [4] 四個
       [5] 五個
       [6] 六個
       [7] 七個
       [8] 八個
       [9] 九個
      *[other] { $count } 個
    }
list-comma = 、
list-and = { $most }、{ $last }
list-or = { $most }或{ $last }
sentence-gap = {""}
step-found = { $guess } 當中有{ $found }在謎底裡。
step-bulls = { $guess } 是 { $bulls }。
step-no-bulls = 那麼 { $symbols } 就不可能是 A。
step-no-cows = { $guess } 沒有 B，所以 { $symbol } 不是在{ $place }，就是不在謎底裡。
step-only-place = { $symbol } 能放在哪裡？
step-only-digit = { $place }能放哪個數字？
step-length = 謎底正好是 { $length }。
step-count = { $guesses } 一共找到{ $found }，所以剩下的{ $rest }在 { $others } 之中。
step-count-all = { $guesses } 已經找齊謎底的{ $found }。
step-compare = { $guess } 找到{ $found }，{ $other } 只找到{ $other_found }。兩者都有 { $shared }，所以少了{ $lost }是因為把 { $own } 換成了 { $others }。
step-compare-same = { $guess } 和 { $other } 都找到{ $found }。兩者都有 { $shared }，所以 { $own } 和 { $others } 要嘛都有，要嘛都沒有。
step-compare-bulls = { $guess } 是 { $bulls }，{ $other } 是 { $other_bulls }。差別只在 { $own } 和 { $others }。
suppose-in = 假設謎底有 { $symbol }。
suppose-out = 假設謎底沒有 { $symbol }。
suppose-at = 假設 { $symbol } 在{ $place }。
step-impossible = 這樣就矛盾了。
step-too-many = 但這樣就有{ $found }了。
step-too-few = 但這樣最多只有{ $found }。
step-refuted = 假設不成立。
fact-in = 謎底有 { $subject }。
fact-out = 謎底沒有 { $subject }。
fact-dud = { $subject } 已經排除。
fact-at = 目前可知謎底是 { $subject }。
fact-not-at = { $subject } 不在{ $places }。
so-in = 所以謎底有 { $subject }。
so-out = 所以謎底沒有 { $subject }。
so-at = 所以謎底會是 { $subject }。
so-not-at = 所以 { $subject } 不在{ $places }。
then-in = 那麼謎底就會有 { $subject }。
then-out = 那麼謎底就不會有 { $subject }。
then-at = 那麼謎底就會是 { $subject }。
then-not-at = 那麼 { $subject } 就不會在{ $places }。
fact-repeat = 另一個 { $symbol }
hint-pattern = 我查了單字表：符合線索的單字都是 { $pattern } 的形式。
hint-somewhere = 位置未定的字母：{ $symbols }
hint-letter = 送你一個字母：{ $place }是 { $symbol }，也就是 { $pattern }。
hint-forced = 我檢查了所有符合線索的謎底，{ $place }都是 { $symbol }：{ $pattern }
hint-try = 試試 { $guess }。
hint-tests = 可以測試還不確定的 { $symbols }。
hint-could-win = 它符合所有結果，有機會直接猜中。
hint-cannot-win = 這樣猜不會中，但能得到很多線索。
mistake-duds = { $guess } 把位置浪費在已經排除的 { $symbols } 上。
mistake-clue = { $guess } 不可能是謎底。如果是，{ $earlier } 應該得到 { $instead }，但實際是 { $score }。
mistake-little = { $guess } 沒試到多少新東西。{ $better } 可以一次測試 { $symbols }。
mistake-name = { $lesson ->
        [drop-duds] 重用已排除的
        [fit-clues] 與先前的結果矛盾
       *[test-open] 新試的太少
    }
lesson-name = { $lesson ->
        [crossing-out] 刪去法
        [counting] 計數法
        [comparing] 比較法
        [placing] 定位法
        [supposing] 假設法
        [drop-duds] 別用已排除的
        [fit-clues] 符合每個結果
       *[test-open] 多試新的
    }
lesson-text = { $lesson ->
        [crossing-out] 把 A 和 B 加起來，就是這次猜測**找到**的數字個數。刪去已知沒有的數字，如果剛好剩下那麼多個，它們就都在謎底裡。
        [counting] 謎底只有四個數字。把沒有重複數字的幾次猜測所找到的個數加起來，就知道還沒試過的數字裡剩幾個。
        [comparing] 找出兩次幾乎相同的猜測。如果結果不同，原因就是你換掉的那個數字。
        [placing] A 是位置也對的數字。刪去不可能是 A 的數字，剩下的就在那個位置。沒有 A 的猜測則告訴你這些數字不在哪裡。
        [supposing] 一時推不出來時，先假設某個數字有或沒有，再逐一對照結果。只要出現矛盾，相反的情況就是對的。
        [drop-duds] 完全沒中的猜測，裡面的數字都**已排除**。再用它們，那個位置就測不到新東西。
        [fit-clues] 出手之前，先把它當成謎底：之前每次猜測都會得到同樣的結果嗎？是的話，它有機會猜中，通常也能得到很多線索。
       *[test-open] 一開始先找出有哪些數字，再管順序。把沒找到多少的數字重新排列，得不到多少線索。
    }
lesson-ask-in = 哪個數字一定在謎底裡？
lesson-ask-out = 哪個數字一定不在謎底裡？
lesson-ask-first = 第一位是哪個數字？
lesson-ask-guess = 下一次猜哪個比較好？
lesson-right = ✅ 答對了，是 { $answer }。
lesson-wrong = 差一點，答案是 { $answer }。
lessons-title = 提升技巧
lessons-intro = 五種推理方法，加上三個猜測的好習慣。每課一分鐘，附一道練習，單字也適用。
lessons-pick = 選擇課程
progress-weeks = 每週獲勝時比標準多猜的次數（含每日謎題），越少越好。
progress-better = 最近獲勝時，比之前少猜 **{ $guesses }** 次。
progress-wins-more = 最近的勝率從 { $earlier }% 升到了 **{ $recent }%**。
progress-mistake = 最該練的習慣是**{ $lesson }**，最近有 { $games } 局用得上。
hint-fitting = { $kind ->
    [common] { $count ->
        [1] 只剩 1 個常見單字符合。
       *[other] 還有 { $shown } 個常見單字符合。
    }
    [words] { $count ->
        [1] 只剩 1 個單字符合。
       *[other] 還有 { $shown } 個單字符合。
    }
   *[numbers] { $count ->
        [1] 只剩 1 個數字符合。
       *[other] 還有 { $shown } 個數字符合。
    }
}
review-coach-against-adversary = 教練用 { $count } 次逼出會閃躲的謎底：{ $guesses }。
hint-optimal = 試試 { $guess }：平均來說，沒有更快獲勝的猜法了。
hint-good = 試試 { $guess }：這是不錯的猜法，但未證實是最佳解。
hint-count = 已用 { $count } 個提示
hint-cost = { hint-count }：獲勝可得 { $percent }% 的分數
hint-cost-in-guesses = { hint-count }：排名時多算 { $guesses } 次
hint-cost-and-average = { hint-cost }，平均另加 { $guesses } 次
hint-price = 提示也會讓平均多算 { $guesses } 次。
hint-takers = 使用提示的人：{ $names }
assist-offer = 太難？輔助會把已確定的部分上色。
assist-legend = 線索已證明的事：淡色代表沒有，藍色代表有，綠色代表位置也正確。
assist-price = 只要有方塊上色，獲勝就只得一半分數。關閉前會一直開著。
assist-price-daily = 解開後連續紀錄照算，並得聯賽 3 分。關閉前會一直開著。
assist-next-on = 之後的遊戲會開啟輔助，依線索已證明的事替方塊上色。
assist-next-off = 之後的遊戲會關閉輔助。想再用時，按盤面上的按鈕即可。
assist-try-without = 連戰連勝！要不要試試不用輔助？分數會加倍。
assist-why = 為什麼是這個顏色？
assist-why-which = 選一個方塊，我來說明怎麼從線索推出來，不會扣分。
assist-why-out = 符合你所有結果的{ $kind ->
        [words] 常見單字
       *[numbers] 數字
    }都沒有 { $symbol }。
assist-why-in = 符合你所有結果的{ $kind ->
        [words] 常見單字
       *[numbers] 數字
    }都有 { $symbol }。
assist-why-placed = { assist-why-in }而且都在{ $place }。
review-title = { $secret } 覆盤
review-skill = 技巧 **{ $skill }**/100
review-lucky = 運氣好，少猜 **{ $guesses }** 次
review-unlucky = 運氣差，多猜 **{ $guesses }** 次
review-praise = 好棋：{ $guess } 選得好，把可能的謎底從 { $before } 個減到 { $after } 個。
review-no-guesses = 放棄之前先猜一次吧：第一次猜測就能排除大部分的可能。
review-no-mistake = 這一局沒有發現壞習慣。
review-others = 你的其他遊戲
review-footer = 技巧看猜得好不好，運氣看結果如何。
review-left = 剩 { $before } → { $after } 個
review-coach = 教練：{ $guess }
review-coachs-game = 教練用 { $count } 次猜中：{ $guesses }。
chart-title = 剩餘可能
chart-guesses = 猜測次數
chart-player = 玩家
chart-coach = 教練
chart-alt = 折線圖，顯示開局時和每次猜測後剩餘的可能謎底數。玩家：{ $player }。教練：{ $coach }。

## The reversed game

crack-title = 破解 { $name } 的數字
crack-opening = 請照上面的規則想一個數字。我來猜，你來回答幾 A 幾 B。
crack-guess = 是 { $guess } 嗎？
crack-legend =
    A：數字對，位置也對
    B：數字對，但位置不對
crack-cracked = { $count ->
    [1] 一次就破解了！
   *[other] 猜 { $count } 次就破解了！
}
crack-stumped = 沒有任何數字符合所有結果，應該是有一次算錯了。
crack-form-title = 你想的數字是什麼？
crack-form-label = 你的數字：{ $symbols }
crack-form-placeholder = 我會告訴你哪一次算錯了
crack-number = 你的數字是 { $secret }。
crack-slip = 第 { $number } 次你說 { $guess } 是 { $said }，但其實是 { $right }。
crack-no-slip = 那些結果都沒錯，所以這個數字仍然符合。請回去把我最後一次的猜測再算一遍。

## moo solve

solve-classic-only = --all 和 --search 只適用於不重複的四位數，有沒有 --leading-zero 都可以。
solve-too-many = 線索最多只能有 { $most } 條。
solve-bad-clue = 線索 { $number }：{ $cause }
solve-clue-form = 請寫成「猜測=A數,B數」的格式，例如 1234=1,0。
solve-contradiction = { $count ->
    [1] 沒有任何謎底符合這條線索：{ $clues }
   *[other] 這些線索互相矛盾：{ $clues }
}

## Commands, each in at most 100 characters

command-moo = 玩 1A2B 猜數字
command-start = 開始一局遊戲
command-start-game = 猜數字或單字（預設：數字）
command-start-length = 3 到 6 位數、3 到 7 個字母，單字表最多 12 個
command-language = 單字的語言
command-start-mode = 自己玩（solo），或和這個頻道的所有人一起玩（channel）（預設：solo）
command-start-attempts = 可以猜幾次（預設：經典玩法 10 次，單字 200 次）
command-start-repeats = 數字或字母可以重複嗎？（預設：數字不可以，單字可以）
command-start-leading-zero = 數字可以用 0 開頭嗎？（預設：不可以）
command-start-hard = 每次猜測都必須符合目前所有的線索
command-start-adversary = 謎底會盡可能閃躲你的猜測。不計分
command-start-private = 只有你看得到這局遊戲
command-start-list = 從這個伺服器自訂的單字表選出謎底
command-guess = 猜一次
command-guess-guess = 你要猜的數字或單字
command-to = 你自己的遊戲或頻道的遊戲（預設：你最近玩的那一局）
command-board = 顯示你的遊戲
command-giveup = 放棄並查看謎底
command-hint = 取得私人提示。會扣四分之一的分數；每日謎題則多算兩次
command-review = 和教練一起覆盤這裡的上一局
command-crack = 想一個數字，讓 Moo 來猜
command-crack-length = 3 到 6 個不重複的數字（預設：4）
command-daily = 挑戰今日謎題：大家同一題，每人只能挑戰一次
command-daily-game = 要玩數字（numbers）、單字（words）還是邏輯（logic）（預設：numbers）
command-today = 顯示今天的謎題，以及這裡有誰玩過
command-puzzle = 私下解邏輯題，想解幾題都可以
command-puzzle-level = 難度（預設：中等）
command-duel = 向別人或 Moo 下戰帖，來一場經典雙人對決
command-duel-opponent = 要挑戰誰（預設：這裡的任何人）
command-duel-strength = 以這個難度和 Moo 對決
command-duel-pace = live 每步 10 分鐘，slow 每步一天（預設：live）
command-host = 設定謎底，讓這個頻道的人來猜
command-host-game = 數字或單字（預設：依你的輸入）
command-host-length = 3 到 6 位數，或 3 到 7 個字母（預設：依你輸入的長度而定）
command-race = 發起競賽：多人猜同一個謎底，用最少次數猜中的人獲勝
command-privacy = 查看、匯出或刪除 你存在 Moo 的資料
command-settings = 變更你的個人設定
command-help = 一頁看懂玩法
command-stats = 顯示玩家的戰績
command-stats-player = 要看誰的戰績（預設：你自己）
command-leaderboard = 顯示這個伺服器的頂尖玩家
command-leaderboard-board = 排名依據（預設：分數）
command-leaderboard-period = 計算哪段期間的遊戲（預設：總榜）
command-leaderboard-game = 只看數字（numbers）或單字（words）（預設：兩者都算）
command-season = 哪一個賽季（預設：目前的賽季）
command-admin = 設定這個伺服器的 Moo
command-admin-settings = 顯示這個伺服器的設定
command-admin-rules = 變更預設規則。不帶選項則恢復 Moo 的預設值
command-admin-hints = 開啟或關閉提示
command-admin-enabled = 開啟（True）或關閉（False）
command-admin-pause = 讓玩家在頻道遊戲中每猜一次都要稍等一下
command-admin-pause-seconds = 間隔秒數；0 表示不用等
command-admin-channel = 選擇可以開局的頻道。一個都沒選的話，任何頻道都能開局
command-admin-channel-channel = 頻道，包含其中的討論串
command-admin-channel-allowed = 加入清單（True）或從清單移除（False）（預設：加入）
command-admin-daily = 每天發布一次每日謎題和昨天的結果
command-admin-daily-channel = 要發布在哪裡（預設：這裡）
command-admin-daily-hour = 發布時間，伺服器時區的 0 到 23 點（預設：維持原樣或 0）
command-admin-daily-role = 發布時要提及的身分組
command-admin-timezone = 設定這個伺服器換日的時區
command-admin-timezone-zone = 大城市名稱，或當地現在的時間，例如 14:35
command-admin-language = 選擇公開盤面與單字的語言
command-admin-language-language = 語言
command-admin-end = 結束這個頻道中卡住的遊戲、對決或競賽
command-admin-end-player = 誰的個人遊戲或對決（預設：頻道的遊戲或競賽）
command-admin-remove = 把玩家從這個伺服器的排行榜移除
command-admin-player = 玩家
command-cup = 參加這個伺服器的比賽，或查看排名
command-admin-cup = 舉辦比賽：大家同題，各自作答
command-admin-cup-name = 比賽名稱
command-admin-cup-rounds = 題數（預設：5）
command-admin-cup-hours = 開放幾小時（預設：48）
command-admin-cup-starts-in = 幾小時後開始（預設：立即）
command-admin-ban = 禁止玩家在這個伺服器使用 Moo
command-admin-unban = 解除封鎖
command-admin-season = 開始新賽季；舊賽季仍可查看
command-admin-export = 取得排名的 CSV 檔
command-admin-word = 封鎖單字，或允許字典裡沒有的單字
command-admin-word-word = 單字
command-admin-word-rule = 封鎖、允許或復原
command-admin-upload = 新增或取代自訂單字表，任何語言的文字都可以
command-admin-upload-name = 單字表的名稱，玩家會用這個名稱來選擇
command-admin-upload-file = 文字檔、CSV 或 .xlsx：只有單字，或一欄單字加一欄釋義
command-admin-upload-header = 第一列是標題嗎？（預設：由 Moo 判斷）
command-admin-upload-column = 單字所在欄的標題或編號
command-admin-delete-list = 刪除這個伺服器的一份單字表

## The terminal

terminal-intro =
    1A2B（猜數字）：根據每次猜測的結果找出謎底。
    A 表示數字或字母對，位置也對；B 表示數字或字母對，但位置不對。
    如果是 0A0B，那次猜的數字或字母就都可以排除。
    輸入 ? 可取得提示，輸入 /giveup 可查看謎底。
terminal-ask-kind = 猜數字請輸入 numbers，猜單字請輸入 words [numbers]
terminal-bad-kind = 請輸入 numbers 或 words。
terminal-ask-length = 要幾個字母（{ $least } 到 { $most }）？[{ $default }]
terminal-ask-secret = 謎底（不會顯示）：
terminal-prompt = 第 { $number } 次，{ $left }>
terminal-ask-again = 再玩一局？[y/N]
terminal-ask-again-or-review = 再玩一局？[y/N，或輸入 r 覆盤這局]
terminal-hint-more = 再輸入一次 ? 可取得建議猜法。
terminal-crack-intro =
    想一個符合這些條件的數字。我每猜一次，請依序輸入 A（數字對，位置也對）
    和 B（數字對，但位置不對）的數量，例如 1 2。輸入 u 可回到上一步。
terminal-crack-prompt = 第 { $number } 次：是 { $guess } 嗎？
terminal-bad-score = 請依序輸入 A 和 B 的數量，例如 1 2。
terminal-impossible-score = 沒有任何數字會得到這個結果，請再算一次。
terminal-bad-answer = 請輸入「是」（y）或「否」（n）。
terminal-yes = 是
terminal-no = 否
terminal-bye = 謝謝你來玩！

## The page of the demo.

demo-about = 這是真正的機器人，在虛構的伺服器裡運作。本頁只是模仿 Discord。標有 (sim) 的是模擬玩家，不會儲存任何資料。
demo-tip = 按卡片上的謎題，或輸入 / 查看指令。想試對決，就向 Friend 挑戰，再切換成對方。
demo-person = 目前身分
demo-language = 語言
demo-dark = 深色主題
demo-phone = 手機寬度
demo-next-day = 下一天
demo-direct = 與 Moo 的私訊
demo-type = 輸入 / 查看 Moo 的指令
demo-private = 只有你看得到
demo-thinking = 思考中…
demo-refused = Discord 會拒絕這項內容：
demo-unanswered = Moo 沒有回應。
demo-stopped = 示範已結束。執行 moo demo 可重新開始。
demo-send = 送出
demo-no-messages = 提醒會送到這裡。可在 /moo settings 開啟。
