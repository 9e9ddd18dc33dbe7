# Japanese. Model-made from en.ftl; no person has reviewed it.

## The language

language-name = 日本語
number-group = ,
number-point = {"."}

## Rules

kind-numbers = 数字
kind-words = 単語
symbols = { $kind ->
    [words] { $count }文字
   *[numbers] { $count }桁
}
rule-repeats = 重複あり
rule-no-repeats = 重複なし
rule-leading-zero = 0始まりあり
rule-no-leading-zero = 0始まりなし
rule-hard = ハードモード
rule-adversary = 逃げる答え・ポイントなし
rule-language =
    { $language ->
        [es] スペイン語
        [ru] ロシア語
        [ko] 韓国語
        [ja] 日本語
       *[en] 英単語
    }
symbols-jamo = 字母{ $count }個
jamo-examples = 「{ $words }」などがこの長さです。「ㅐ」と「ㄲ」は2つと数えます。
bulls = { $count } Hit
cows = { $count } Blow
score = { $bulls } { $cows }
score-short = { $bulls }H { $cows }B
legend-bull = Hit：{ $kind ->
        [words] 文字
       *[numbers] 数字
    }も位置も正しい
legend-cow = Blow：{ $kind ->
        [words] 文字
       *[numbers] 数字
    }は正しいが位置が違う
legend-counts = 分かるのは個数だけで、どの{ $kind ->
    [words] 文字
   *[numbers] 数字
}かは分かりません。

## The board

board-title-solo = { $kind } · { $name }さんのゲーム
board-title-channel = { $kind } · チャンネルゲーム
board-opening = 答えの{ $kind ->
        [words] 単語
       *[numbers] 数字
    }を決めました。
board-opening-daily = 今日の答えは全員同じです。遊べるのは1ゲームだけです。
board-opening-extra-word = この日の単語は別の言語でプレイ済みです。ここのリーグには数えますが、⭐ポイントは付きません。
board-opening-adversary = 答えはまだ決めていません。候補が1つになるまで、矛盾しない範囲で一番役に立たない結果を返します。
board-title-hosted = { $kind } · { $name }さんの出題
board-title-race = { $kind } · { $name }さんのレース
board-opening-hosted = { $name }さんが答えを決めました。ほかの人なら誰でも予想できます。
board-opening-list = このリストから単語を1つ選びました。どんな文字の並びでも予想できます。
board-how-to-guess = **予想する**を押すか、`/moo guess` と入力してください。
board-open-to-all = ここにいる人なら誰でも予想できます。
board-guesses = 全{ $total }回中 { $first }～{ $last }回目
board-duds = ハズレ：{ $symbols }
notes-out = なし：{ $symbols }
notes-in = あり：{ $symbols }
notes-pinned = 位置：{ $symbols }
notes-how = 1回で ❌ なし、2回で ✅ あり。メモは減点されず、正誤も判定しません。
notes-legend = 🚫 ハズレは自動で付き、変更できません。
keypad-see-board = どちらの番かは対戦のボードに表示されます。
notes-no-letters = 予想すると、その文字に印を付けられます。
notes-choose-place = 左から何番目ですか？
notes-choose-symbol = 左から{ $place }番目に入るのは？
keypad-how = 「決定」を押すまで予想にはなりません。
keypad-full = { $symbol } はもう入りません。「決定」か ⌫ を押してください。
keypad-repeated = { $symbol } は入力済みです。このゲームは重複なしです。
board-attempts-left = { $count ->
    [1] ラストチャンス！
   *[other] 残り{ $count }回
}
board-won = { $guesses ->
    [1] 一発で正解！
   *[other] { $guesses }回で正解！
}
board-found-by = { $name }さんが当てました。
board-lost = 回数切れ
board-given-up = ギブアップ
board-abandoned = { $days }日間動きがなく終了
board-out-of-time = 時間切れ
board-called-off = 中止
board-sealed = 答えは全員が終わったら表示されます。
board-secret = 答えは「{ $secret }」でした。
board-meaning = 意味：{ $meaning }
board-points = +{ $points }ポイント
board-under-par = アンダーパー（パー{ $par }）
board-over-par = パーは{ $par }
board-more-helpers = ほか{ $count }人に +{ $points }ずつ
already-running = { $mode ->
    [channel] このチャンネルには進行中のゲームがあるので、そちらを表示します。
   *[solo] プレイ中のゲームがあるので、そちらを表示します。新しく始めるには、最後まで遊ぶかギブアップしてください。
}
last-board = ここに進行中のゲームはありません。こちらは前回のゲームです。
unknown-player = 名無し

## Buttons and forms

button-guess = 予想する
button-keypad = テンキー
button-notes = メモ
button-enter = 決定
button-pin = 位置…
button-place = { $place }番目
button-clear = 全消去
button-more-letters = ほかの文字
button-own-secret = 自分の出題
button-use-form = 入力欄を使う
button-give-up = ギブアップ…
button-confirm-give-up = ギブアップする
button-keep-playing = 続ける
button-play-again = もう一度
button-hint = ヒント
button-new-hint = 新しいヒント
button-try-without = なしで挑戦
button-assist-on = アシスト：オン
button-assist = アシスト
button-suggest = おすすめの予想
button-meaning = 意味を見る
button-mark = メモに記録
button-next-step = 続きを見る
button-priced = { $label }（−{ $percent }%）
button-priced-in-guesses = { $label }（+{ $guesses }回）
button-next-puzzle = 次の問題
button-more-puzzles = もっと解く
button-review = 振り返る
button-each-guess = 一手ずつ見る
button-thats-it = 正解！
button-none-of-these = どれでもない
button-undo = 元に戻す
button-reveal = 答えを教える
button-resume = { $number }回目に戻る
button-earlier = 前へ
button-later = 次へ
button-help = 遊び方
button-start-numbers = 数字で遊ぶ
button-start-words = 単語で遊ぶ
button-start-together = みんなで遊ぶ
button-leaderboard = ランキング
button-answer = 解答する
button-share = 共有
button-begin-logic = 計測を開始
button-friends = みんなの予想
button-duel = { $name }さんと対戦
button-day-before = 前の日
button-day-after = 次の日
button-post-here = 毎日ここに投稿
button-server-settings = サーバーの設定
button-stop-post = 投稿を止める
button-mention = 昨日のプレイヤーに通知
button-allow-swearing = 下品な言葉を許可
button-block-swearing = 下品な言葉を禁止
button-no-mentions = 通知をやめる
button-post-at = { $time }にここへ投稿
button-remind-me = お知らせを受け取る
button-stop-reminders = お知らせを止める
button-shift-hours = { $hours }時間
button-hide-guesses = 予想を見せない
button-standings = 今日の順位
button-play-today = 今日の問題に挑戦
button-host = 出題する
button-accept = 受ける
button-decline = 断る
button-withdraw = 取り下げる
button-set-secret = 答えを決める
button-draw-secret = Mooにおまかせ
button-resign = 降参…
button-rematch = 再戦
button-all-guesses = 全履歴：{ $name }
button-join = 参加
button-leave = 抜ける
button-start-race = スタート
button-own-board = 自分のボード
button-race-again = 新しいレース
button-export = エクスポート
button-hide-me = ランキングに載せない
button-show-me = ランキングに載せる
button-delete = 削除…
button-cancel = キャンセル
button-invite = Mooをサーバーに追加
button-confirm-delete = 削除する
button-confirm-remove = 除外する
button-confirm-replace = 置き換える
button-confirm-season = 開始する
button-end = 終了：{ $game }
button-allow-everywhere = 全チャンネルで許可
button-previous = 前へ
button-next = 次へ
form-title = { $number }回目
form-label = あなたの予想（{ $symbols }）
form-last = 前回：{ $guess }、{ $score }
form-host-title = 出題する
form-duel-title = 相手に当ててもらう答え
form-secret-label = { $kind ->
    [numbers] 答えにする数字
    [words] 答えにする単語
   *[any] 答えにする数字または単語
}
form-host-placeholder = ゲームが終わるまで、ほかの人には見えません
give-up-question = { $mode ->
    [hosted] チャンネル全体のゲームを終了しますか？答えは全員に表示されます。
    [daily] このデイリー問題をギブアップしますか？答えが表示され、再挑戦はできません。
    [duel] この対戦で降参しますか？相手の勝ちになります。
    [race] このレースをギブアップしますか？答えはレース終了後に表示されます。
    [channel] チャンネル全体のゲームを終了しますか？答えは全員に表示されます。
   *[solo] このゲームをギブアップしますか？答えが表示され、負けとして記録されます。
}
give-up-done = ギブアップしました。答えはボードに表示されています。
give-up-puzzle = この問題をギブアップしますか？答えと解き方が表示されます。
give-up-cancelled = その意気です。ゲームを続けましょう。
cancelled = 何も変更していません。
bad-secret = それは答えにできません。{ $cause }

## Refusals

refuse-length = { $kind ->
    [words] 単語ゲームは{ $least }～{ $most }文字です。
   *[numbers] 数字ゲームは{ $least }～{ $most }桁です。
}この範囲で長さを選んでください。
refuse-length-jamo = 韓国語の単語は字母で{ $least }～{ $most }個です。「사과」は5個です。
refuse-attempts = 予想の回数は1～{ $most }回で指定できます。
refuse-leading-zero-in-words = 0始まりは数字ゲーム専用です。このオプションを外すか、数字で遊んでください。
refuse-private-channel-game = チャンネルゲームはみんなで遊ぶものなので、非公開にはできません。`mode:channel` か `private:True` のどちらか一方を選んでください。
refuse-cannot-share = ここではMooの返信があなたにしか表示されず、ほかの人には見えません。ソロで遊ぶか、管理者にMooのサーバーへの追加か「外部のアプリを使用」の許可を頼んでください。
refuse-too-long = 予想が長すぎます。上限は{ $most }文字です。
refuse-unreadable = 「{ $symbol }」は予想に使えません。{ $kind ->
        [any] 数字や記号以外の文字
        [words] A～Zのアルファベット
       *[numbers] 0～9の数字
    }を使ってください。
refuse-wrong-symbol = { $kind ->
    [words] このゲームで使うのは文字ですが、「{ $symbol }」は数字です。
   *[numbers] このゲームで使うのは数字ですが、「{ $symbol }」は文字です。
}
refuse-foreign-letter =
    このゲームは{ $language ->
        [es] スペイン語
        [ru] ロシア語
        [ko] ハングル
        [ja] ひらがなかカタカナ
       *[en] 英語
    }で入力します。「{ $symbol }」は使えません。
refuse-language-of-numbers = 言語は単語ゲーム用です。`game` か `language` を外してください。
refuse-already-begun = このゲームはもう始まっています。次は `/moo start` で `language` を選んでください。
button-own-language = 日本語の単語で遊ぶ
refuse-wrong-length = 答えは{ $wanted }ですが、入力は{ $got }文字です。
refuse-repeated = 「{ $symbol }」が2回以上使われています。このゲームは重複なしです。
refuse-leading-zero = このゲームでは、0で始まる数字は使えません。
refuse-unknown-word = その単語はMooの辞書にありません。このゲームで使えるのは{ $words }です。
refuse-already-played = 「{ $guess }」は{ $number }回目に予想済みです。結果は { $score } でした。
refuse-only-duds = 「{ $guess }」はハズレばかりで、どれも答えに含まれていません。
refuse-contradicts = ハードモードでは、すべての手がかりに合う予想が必要です。{ $number }回目の「{ $earlier }」は { $score } でしたが、答えが「{ $guess }」なら { $instead } になるはずです。
refuse-free = 回数は減っていません。
refuse-no-game = { $mode ->
    [channel] このチャンネルに進行中のゲームはありません。始めますか？
   *[solo] ここでプレイ中のゲームはありません。始めますか？
}
refuse-over = { $outcome ->
    [won] そのゲームは、{ $name }さんが「**{ $secret }**」を当てて終了しました。
    [lost] そのゲームは回数切れで終了しました。答えは「**{ $secret }**」でした。
    [abandoned] そのゲームは{ $days }日間動きがなく終了しました。答えは「**{ $secret }**」でした。
    [out_of_time] そのゲームは時間切れで終了しました。答えは「**{ $secret }**」でした。
    [called_off] そのゲームは終了しました。答えは「**{ $secret }**」でした。
   *[given_up] そのゲームはギブアップで終了しました。答えは「**{ $secret }**」でした。
}もう一度遊びますか？
refuse-gone = そのゲームはもう残っていません。新しく始めますか？
refuse-not-your-game = それは{ $name }さんのゲームです。自分のゲームを始めますか？
refuse-not-idle-yet = 今ギブアップできるのは、ゲームを始めた{ $name }さんかモデレーターだけです。誰も予想しなければ、{ $when }に誰でもできるようになります。
refuse-stats-outside-server = サーバーの外で表示できるのは自分の成績だけです。相手と共通のサーバーで試してください。
refuse-unknown = そのボタンやコマンドは、別のバージョンのMooのものです。何も変更していません。ゲームは `/moo board`、今日の問題は `/moo today` で開けます。
refuse-nothing-to-review = ここには振り返れる終了済みのゲームがありません。最後まで遊ぶか、新しく始めてみませんか？
refuse-moved-on = その後に新しい予想があったため、ヒントは出さず、ポイントも減らしていません。必要ならもう一度どうぞ。
refuse-bystander = ヒントを使うと参加者全員のポイントが減るので、まずは一度予想してください。
refuse-coach-busy = コーチはほかのプレイヤーの対応中です。ポイントは減っていません。少し待ってからお試しください。
refuse-no-assist = このゲームではアシストを使えません。ヒントが有効な場所の、ソロゲームとデイリーの数字・単語で使えます。
refuse-not-your-number = 判定できるのは、この数字を考えた人だけです。あなたも `/moo crack` でMooに挑んでみてください。
refuse-no-company = ほかのプレイヤーが必要なので、サーバーかグループで試してください。ここでは `/moo duel` でMooと対戦できます。
refuse-wrong-channel = このサーバーでは { $channels } で遊べます。
refuse-channel-is-taken = このチャンネルには進行中のゲームがあります。終わるのを待つか、別のチャンネルで出題してください。
refuse-no-lists = ここには単語リストがありません。サーバーの管理者が `/moo-admin upload` で追加できます。
refuse-no-such-list = その名前のリストはありません。このサーバーのリスト：{ $lists }
refuse-list-of-numbers = リストは単語ゲーム用です。`game` か `list` を外してください。
refuse-no-such-word = そのリストには条件に合う単語がありません。`length` と `repeats` を外して試してください。
refuse-open-daily = デイリー問題がまだ途中です。ここで遊ぶには、先に開いてください。
refuse-daily-is-spent = 今日の問題は、データを削除する前に挑戦済みです。明日また新しい問題が出ます。
refuse-which-game = どのゲームのことですか？まだ何も実行していません。
refuse-duel-over = その対戦は終了しました。結果は `/moo board` で確認できます。
refuse-forfeited = 時間切れのため、ここでの前回の対戦は負けになりました。`/moo board` で確認できます。
refuse-sealed = あなたのプレイは終了しました。答えは全員が終わったら表示されます。
refuse-not-your-turn = まだあなたの番ではありません。
refuse-knows-the-secret = あなたは出題者なので、観戦やゲームの終了はできますが、予想はできません。
refuse-paused = ほかの人にもチャンスをあげましょう。{ $when }にまた予想できます。
refuse-too-late = 一足遅かったようです。今の状況は `/moo board` で確認できます。
refuse-not-started = まだ始まっていません。何を待っているかは `/moo board` で確認できます。
refuse-stranger = あなたはこの勝負に参加していません。`/moo duel` か `/moo race` で新しく始められます。
refuse-already-in = このレースには参加済みです。
refuse-own-challenge = 自分とは対戦できません。Mooと対戦するには、`/moo duel` で `strength` を選んでください。
refuse-secret-is-set = あなたの答えは設定済みです。相手が決めるのを待ちましょう。
refuse-race-full = このレースは満員です（定員{ $most }人）。
refuse-not-leader = レースをスタートできるのは、リストの先頭のプレイヤーかモデレーターだけです。
refuse-too-few = レースには2人以上必要です。誰かが参加するまでお待ちください。
refuse-obscure = 対戦の答えには、よく使われる単語を選んでください。複数形などの変化形は使えません。
refuse-blocked = その単語はここでは使えません。
refuse-unwelcome = その単語はここでは使えません。何も変わっていません。
refuse-hint-spent = ヒントを使うと全員のポイントが減るので、1ゲームに1人1回までです。このゲームでは使用済みです。
refuse-too-few-attempts = このサーバーのチャンネルゲームでは、予想の回数は{ $count }回以上です。少なくするならソロで遊んでください。
refuse-too-many-challenges = 対戦が成立しない挑戦が続いています。数分待ってからどうぞ。
refuse-too-many-give-ups = 続けて何度もギブアップしています。数分待つか、ソロで遊んでください。
refuse-banned = このサーバーでのMooの利用は、管理者に禁止されています。DMでは遊べます。`/moo privacy` はここでも使えます。
refuse-opponent-is-banned = その人はこのサーバーでは遊べません。
refuse-bans-self = 自分を利用禁止にはできません。
refuse-not-banned = その人は利用禁止になっていません。
refuse-opponent-is-bot = ほかのボットとは対戦できません。人かMooに挑戦してください。
refuse-strength-of-person = `strength` はMooとの対戦用です。`strength` か `opponent` を外してください。
refuse-in-another-duel = このチャンネルには、すでにあなたの対戦か挑戦状があります。スレッドならもう1つ始められます。
refuse-opponent-in-slow-duel = 相手はこのチャンネルでゆっくり対戦中で、数日かかることがあります。スレッドならもう1つ始められます。
refuse-no-hints = このゲームではヒントを使えません。
refuse-no-clues = まだ手がかりがありません。まず予想してみましょう。ポイントは減っていません。
refuse-adversary-on-list = 逃げる答えはMooの数字と単語専用です。`adversary` か `list` を外してください。
refuse-no-review = 論理パズルは振り返りができません。
refuse-only-in-servers = そのランキングはサーバー専用です。ここでは `/moo stats` で自分の成績を見られます。
refuse-hidden-player = そのプレイヤーは成績を非公開にしています。
refuse-no-such-season = そのシーズンはありません。このサーバーは現在シーズン{ $count }です。
refuse-not-admin = この操作には「サーバー管理」の権限が必要です。
refuse-pings-everyone = 全員への通知はしません。参加や退出ができるロールを選んでください。
refuse-no-bot-user = このサーバーにはコマンドだけが追加されていて、ボットが参加していないため、自動で投稿できません。ボタンからボットを追加して、もう一度お試しください。
refuse-full = 上限は{ $count }件です。先にどれかを削除してください。
refuse-channel-not-listed = そのチャンネルはリストにありません。そこで遊べないようにするには、遊んでよいチャンネルのほうを許可してください。
refuse-not-a-word = { $count }文字までの単語を1つ入力してください。
refuse-list-name = リスト名は、文字か数字を含む{ $count }文字以内にしてください。
refuse-list-changed = その後リストが変更されたため、何もしませんでした。リストは `/moo-admin settings` で確認できます。
refuse-uncertain = 保存中にデータベースとの接続が切れたため、反映されたかどうか分かりません。少し待ってから `/moo board` で確認してください。
refuse-flood = ちょっと待ってください！操作が速すぎたので受け付けませんでした。一呼吸おいてもう一度どうぞ。
refuse-busy = データベースが混雑中か応答しないため、今の操作は反映されていません。データは無事ですので、もう一度お試しください。
refuse-unwritable = 現在保存ができないため、今の操作は反映されていません。ゲームはそのままです。この状態が続く場合は、Mooの運営者にお知らせください。
refuse-too-slow-for-form = すみません、入力欄を開くのが間に合いませんでした。もう一度押してください。
refuse-fault = すみません、こちらで問題が発生しました。ゲームの状況は `/moo board` で確認できます。Mooの運営者向けの参照番号：`{ $reference }`

## Help

help-title = ヒット&ブローの遊び方
help-intro = Mooが答えを決め、あなたの予想を毎回判定します。
help-bull = **Hit（ヒット）**：数字や文字も位置も正しい
help-cow = **Blow（ブロー）**：数字や文字は正しいが位置が違う
help-goal = すべてHitにすれば勝ちです。
help-example = 答えが { $secret } のとき：
help-example-lesson = 1648 では 4 が Hit、8 が Blow ですが、教えるのは**個数だけ**です。2357 は何も当たらないので、どの数字も**ハズレ**です。
help-notes = 単語でも同じです。分かったことは**メモ**に残せます。
help-dailies = 毎日、全員共通の数字・単語・論理パズルがあり、それぞれに週間リーグがあります。
help-page-friends = みんなで
help-page-commands = コマンド
help-points = **ポイント**：標準ルールの勝利で約100点。難しいルールや少ない回数なら増え、ヒントを使うと減ります。
help-par = **パー**：同じルールで慎重に解いたときに必要な回数です。ゴルフと同じく、少ないほど好成績です。
help-streak = **連続記録**は、勝ち負けにかかわらずデイリーを最後まで遊んだ日数です。2日続けて休んでも途切れません。
help-settings = `/moo settings` 自分の設定
help-puzzle = `/moo puzzle` 論理パズルを何問でも
help-today = `/moo today` このサーバーの今日の様子
help-cup = `/moo cup` 管理者が開く大会
help-free = 入力ミスや同じ予想では、回数は減りません。
help-commands =
    `/moo start` 長さやハードモードを選んで開始
    `/moo guess` または**予想する**ボタン
    `/moo board` ゲームを再表示
    `/moo hint` ポイントと引き換えにヒント
    `/moo review` 前回のゲームを振り返る
    `/moo crack` あなたの数字をMooが当てる
    `/moo giveup` 答えを見る
    `/moo stats` 自分の成績
    `/moo leaderboard` サーバーのランキング
    `/moo privacy` 保存されている自分のデータ
help-together =
    `/moo daily` 全員共通の今日の問題
    `/moo duel` 友達やMooと対戦
    `/moo race` みんなで同じ答えを競う
    `/moo host` 出題してみんなに当ててもらう

## Cups

cup-how = 全員同じ答えで{ $count }問。自分のペースで、ほかの人に見られずに解きます。回数が少ない人の勝ちで、同点はタイムで決まります。
cup-lost-round = 解けなかった問題と未挑戦の問題は{ $count }回と数えます。
cup-with-penalty = { $guesses } + ペナルティ{ $penalty }
cup-footer = 全問の合計回数です。不正解（✗）と未挑戦（–）は{ $count }回と数えます。
cup-round = 第{ $number }問 / { $count }問
cup-crowd = 参加 { $players }人 · 完了 { $finished }人
cup-opens = 開始：{ $when }
cup-closes = 終了：{ $when }
cup-closed = 終了しました（{ $when }）
cup-secrets = 答え：
cup-sealed = この問題は終わりました。答えは大会の終了時に公開されます。
cup-choose = どの大会にしますか？
cup-already-on = その名前の大会は開催中です。新しく開くには、別の名前にしてください。
cup-close-question = 「**{ $name }**」を今すぐ終了しますか？現在の成績で確定し、答えが公開されます。
cup-call-off-question = 「**{ $name }**」を中止しますか？成績も優勝者も残りません。
cup-export = 「**{ $name }**」の成績です。参加者：{ $count }人
board-opening-cup = 大会の全員が同じ答えに挑みます。タイムは計測中です。
give-up-cup = この問題をギブアップしますか？不正解になり、次の問題に進めます。
stats-cups = 大会
button-play-cup = 参加する
button-next-round = 次の問題
button-cup-standings = 順位表
button-close-cup = 今すぐ終了…
button-call-off-cup = 中止…
button-confirm-close-cup = 終了する
button-confirm-call-off-cup = 中止する
refuse-no-cup = このサーバーに大会はありません。管理者が `/moo-admin cup` で開けます。
refuse-cup-unfinished = 順位表は全問を終えると見られます。
refuse-cup-is-spent = データを削除する前にこの大会に参加しています。再挑戦はできません。
refuse-cup-name = 大会の名前は1～{ $count }文字です。
refuse-too-few-words = 問題ごとに別の単語が必要ですが、条件に合う単語は{ $count }語です。

## Stats and leaderboards

stats-title = { $name }さんの成績
stats-in-server = デイリーは全体、ほかはここでの記録です。
stats-everywhere = すべてのサーバーとDMでのゲーム
stats-empty = 終了したゲームはまだありません。
stats-played = プレイ **{ $played }** · 勝利 **{ $won }**（{ $percent }%）
stats-points = ポイント **{ $points }**
stats-against-par = パーとの差の平均 **{ $average }**
stats-average = 正解まで平均 **{ $average }**回 · 最少 **{ $best }**回
stats-distribution = 予想回数別の勝利数
stats-dailies = デイリー
stats-best-streak = 最長の連続記録 **{ $best }**日
stats-won = { $played }回中{ $won }勝
stats-unranked = ポイントなしのゲーム
stats-duels = 対戦
stats-progress = 上達
stats-overview = 概要
stats-fastest = 最速 **{ $time }**
stats-rating = レート **{ $rating }**
stats-rivalry = vs { $name }：{ $won }勝 · { $drawn }分 · { $lost }敗
measure-points = ポイント
measure-average = 平均
measure-wins = 勝利数
measure-streak = 連続日数
measure-rating = レート
measure-daily = デイリーリーグ
measure-puzzles = パズル
period-week = 今週
period-month = 今月
period-all = 全期間
period-season = シーズン{ $season }
leaderboard-value = { $measure ->
    [wins] { $count ->
       *[other] { $value }勝
    }
    [streak] { $count ->
       *[other] { $value }日
    }
    [points] { $value } pt
   *[average] { $value }
}
leaderboard-empty = このランキングにはまだ誰もいません。
leaderboard-others = ほかのランキング
leaderboard-own-place = あなたは **{ $rank }位**（{ $value }）です。
leaderboard-unranked = { $measure ->
    [streak] 今日の `/moo daily` を最後まで遊ぶと、このランキングに載ります。
    [rating] `/moo duel` で誰かと対戦すると、このランキングに載ります。
   *[other] ゲームに勝つと、このランキングに載ります。
}
leaderboard-hidden = あなたはランキングで非表示になっています。`/moo privacy` で変更できます。
leaderboard-unrated = ソロゲームをあと{ $count }回終えると順位がつきます。
leaderboard-resets = { $when }にリセットされます。
leaderboard-explain-average = パー（同じルールで丁寧に解いたときに必要な回数）を何回上回ったかです。小さいほど好成績です。負けは+{ $loss }、ヒントは予想{ $hint }回分として数えます。
leaderboard-explain-wins = 勝ったゲームの数です。チャンネルゲームの勝利は、予想した全員に加算されます。
leaderboard-explain-streak = デイリーを最後まで遊んだ日数です。3日続けて休むと途切れます。
leaderboard-explain-rating = 対人戦すべてが対象です。全員1500から始まり、1週間以内の再戦では変動が小さくなります。
leaderboard-explain-daily = 参加で1点、正解で3点、速ければ最大6点。各週の上位6日分を集計します。
leaderboard-explain-puzzles = 論理パズル：上級{ $hard }、中級{ $medium }、初級{ $easy }。ヒント1回ごとに4分の1減ります。合計の上限は中級{ $medium_cap }、初級{ $easy_cap }です。
leaderboard-no-puzzle = `/moo puzzle` を解くとランキングに載ります。

## The daily puzzles

daily-name = { $kind ->
    [words] デイリー単語
    [logic] デイリー論理パズル
   *[numbers] デイリー数字
}
daily-short-name = { $kind ->
        [words] 単語
        [logic] 論理
       *[numbers] 数字
    }
date = { $month }月{ $day }日（{ $weekday ->
        [0] 月
        [1] 火
        [2] 水
        [3] 木
        [4] 金
        [5] 土
       *[6] 日
    }）
daily-next = 次の問題：{ $time }（{ $when }）
league-rank = 今週 **{ $rank }位**
daily-unfinished = これは以前の日に始めた問題で、その日の記録になります。最後まで解くかギブアップすると、今日の問題に挑戦できます。
daily-streak = 連続 **{ $days }**日
streak-days = 連続**{ $days }日**
streak-notable-group = みんなで連続{ $days }日を達成しました！
daily-totals = { $finished }人中{ $solved }人が正解
daily-own-place = あなたは **{ $rank }位**です。
daily-explain = 順位は予想回数で、論理パズルはタイムで決まります。
logic-task = 条件に合う数字は1つ。解答は1回だけです。
logic-question = デイリー論理パズルでは、判定済みの予想がいくつか示され、すべてに合う数字は1つだけです。**解答は1回**で、開いた時点から**タイムを計ります**。速い人が上位です。
logic-name = 論理パズル・{ $level }
logic-level = { $level ->
       [easy] 初級
       [hard] 上級
      *[medium] 中級
    }
logic-points = パズルポイント +{ $points }
logic-one-answer = 解答できるのは1回だけです
logic-solved = { $time } で正解！
logic-missed = 残念、不正解です
logic-solution = 解き方
logic-next-level = 直近の3問をヒントなしで解きました。次の難易度に挑戦しますか？
post-title = 今日の問題
post-intro = 数字、単語、論理パズルの3問。それぞれ1回ずつ遊べます。
card-streak = みんなで連続 **{ $days }**日
card-notable-streaks = 連続日数：{ $results }
card-yesterday = 昨日の{ $puzzle }：{ $results }
card-feat = { $feat ->
        [kept-streak] { $name }さんが連続記録をつなぎました。
        [first-daily] { $name }さんが初参加。ようこそ！
        [return] { $name }さんが戻ってきました！
        [first-unassisted] { $name }さんが初めてアシストなしで解きました！
       *[personal-best] { $name }さんが自己ベストを更新（{ $puzzle }）！
    }
card-picture = 昨日のプレイヤーのアバターが本文と同じ順に並び、その下に各自の判定があります。
card-puzzle = { $kind ->
        [words] 単語
        [logic] 論理
       *[numbers] 数字
    }
card-last-month = 先月の優勝：{ $winners }
card-last-week = 先週の優勝：{ $winners }
card-as-of = 更新：{ $when }。どのボタンを押しても更新されます。
card-group-settings = このグループのタイムゾーンと言語
card-settings = 設定とデータ
share-already = この結果はここで共有済みです。
refuse-too-many-shares = 投稿が続いています。数分後にもう一度お試しください。
friends-none = 表示できるほかの人のゲームはまだありません。
friends-finish-first = この問題を終えると、ほかの人の予想を見られます。
friends-too-late = この日は終了しました。記録を見られるのは遊んだ人だけです。今日の問題を解けば、みんなの予想を見られます。
offer-post = サーバー管理者の方へ：毎日の問題と結果をこのチャンネルに投稿しましょうか？
offer-reminder = まだ遊んでいない日に、DMでお知らせしましょうか？
reminder-text = 今日の問題があなたを待っています。

## Duels and races

contest-name = { $format ->
    [race] レース
   *[duel] 対戦
}
contest-already-on = { $format ->
    [race] このチャンネルにはすでにレースがあるので、そちらを表示します。
   *[duel] ここにはすでにあなたの対戦があるので、そちらを表示します。
}
contest-closes = { $when }に期限切れ
contest-called-off = 中止になりました。成績には残りません。
contest-no-guess = まだ予想なし
duel-challenge = **{ $name }**さんから**{ $opponent }**さんに挑戦状です！
duel-open-challenge = **{ $name }**さんが対戦相手を募集しています！
duel-how = お互いに答えを決めて、交互に予想します。先に当てたほうが勝ちです。
duel-set-secrets = 相手に当ててもらう答えを決めてください。
duel-ready = **{ $name }**さんは答えを決めました
duel-choosing = **{ $name }**さんは考え中です
duel-strength = { $strength ->
    [easy] よわい
    [hard] つよい
   *[normal] ふつう
}
duel-turn = { $name }さんの番です
duel-slow = 1手につき1日
duel-nudge = 対戦はあなたの番です。時間切れ：{ $when }
waiting-title = あなたの番
waiting-none = あなたの番の対戦やレースはありません。
waiting-how = そのチャンネルで /moo board と入力してください。
duel-own-secret = 相手が当てようとしている答えは「{ $secret }」です。
duel-last-chance = { $name }さんがここで当てれば引き分けです
duel-forfeit = { $when }に時間切れ
duel-won = { $name }さんの勝ちです！
duel-draw = 引き分けです！
duel-resigned = { $name }さんが降参しました。
duel-timed-out = { $name }さんは時間切れになりました。
duel-rating = { $name }さんのレート：{ $before } → **{ $after }**
duel-unrated = レート変動なし
duel-declined = 挑戦は断られました。
duel-expired = 始まる前に時間切れになりました。成績には残りません。
race-how = 答えは1つ、ボードは各自非公開で、制限時間は{ $minutes }分です。予想回数が最も少ない人が勝ちで、同数ならタイムで決まります。
race-quiet = 誰かが終えたあとは、{ $minutes }分間予想がないと終了することがあります。
race-nudge = みんなが待っています。{ $minutes }分間予想がないとレースは終了します。
race-count = 参加者：{ $count }/{ $most }人
race-leader = { $name }さんが**スタート**を押すのを待っています。
race-on = レース開始です！**予想する**を押すか、`/moo guess` と入力してください。予想は自分にしか見えません。
race-ends = { $when }に終了
guess-count = { $count }回
race-unsolved = 誰も当てられませんでした。
race-expired = レースはスタートされないまま終了しました。

## Privacy

privacy-title = Mooが保存しているあなたのデータ
privacy-stored =
    • DiscordのIDと、プレイした、または挑戦を受けた各サーバーでの名前
    • ゲームの記録：場所と日時、予想、ヒント、結果
    • ポイント、連続記録、レート
    Mooはメッセージを読めません。これらのデータはゲームにのみ使います。
privacy-scratchpads = 設定も保存します。メモと入力途中の予想は、そのゲームが終わるまで保存します。
privacy-dailies = デイリーの結果は各サーバーのカードに、予想は同じ問題を終えた人に表示されます。予想は `/moo settings` で隠せます。
privacy-kept = データはあなたが削除するまで残ります。サーバーでのゲームの記録は、Mooがそのサーバーから外された{ $days }日後に消去されます。グループDMのゲームは、最後のゲームから{ $idle }日後に消えます。
privacy-traces = 削除で有利にならないよう、IDの鍵付きハッシュで、その日の問題への挑戦を世界中でその日付が終わるまで、最近の対戦とレートを7日間だけ記録します。
privacy-shown = あなたの成績とランキングの順位は、ほかの人も見られます。
privacy-hidden = **非表示中：** ランキングには載らず、成績はあなただけが見られます。
privacy-export = Mooが保存しているあなたのデータです。時刻は1970年からのミリ秒数、日付は同じ時点からの日数で表しています。
privacy-export-part = プレイの記録が多いため、分けてお送りします。ボタンを押すと続きが届きます。
privacy-delete-question = すべてのサーバーで、あなたのゲーム、ポイント、連続記録、レート、名前を削除しますか？ほかの人と遊んだゲームは名前を「名無し」に置き換えて残り、進行中の対戦やレースは棄権になります。**この操作は取り消せません。**
privacy-deleted = 削除しました。すでにDiscordに投稿されたメッセージは残ります。また遊ぶときは、最初からのスタートです。
privacy-deleting = データを削除しています。自動で完了するので、これ以上の操作は要りません。
own-settings-title = あなたの設定
own-settings-keypad = 常にテンキーを使う
own-settings-keypad-explain = 数字のゲームで、**予想する**を押すと入力欄の代わりにテンキーが開きます。
own-settings-pings = 通知する
own-settings-pings-explain = 対戦、レース、昨日のプレイヤーに通知するデイリー投稿が対象です。
own-settings-guesses = デイリーの予想をみんなに見せる
own-settings-guesses-explain = 共通のサーバーやグループで同じ問題を終えた人にだけ見えます。
own-settings-plain = テキスト表示
own-settings-plain-explain = ボードをタイルではなく文字で表示します。スクリーンリーダー向けです。
button-use-tiles = タイルで表示
own-settings-reminder = 毎日のお知らせ
own-settings-reminder-explain = その時間までにデイリーを終えていない日に、DMを1通送ります。
own-settings-dm-closed = DMを送れなかったため、オフにしました。共通のサーバーからのDMを許可して、もう一度オンにしてください。
button-no-pings = 通知しない
own-settings-footer = すべてのサーバーとDMで有効です。

## Admins

settings-title = このサーバーのMooの設定
settings-pick-channel = デイリー投稿のチャンネル
settings-pick-hour = デイリー投稿の時刻
settings-pick-language = 言語
settings-word-tomorrow = デイリー単語の言語は、次の日から変わります。
settings-day-held = 今日の問題は、両方のタイムゾーンで日付が変わるまで（{ $when }）続きます。
settings-post-moved = デイリー投稿は、そのタイムゾーンで最も近い { $time } になりました。
settings-zone-now = { $zone }（現在 { $time }）
offer-mention = 投稿で昨日のプレイヤーに通知しますか？
post-no-zone = サーバーのタイムゾーンが決まると、デイリー投稿が始まります。
own-settings-zone-explain = お知らせと、MooとのDMに使います。選ぶまでは、最後に遊んだグループに合わせます。
zone-offer = 日付はUTCの0時（{ $when }）に変わります。タイムゾーンを選びますか？
zone-time-there = 現地は今 { $time }
zone-never-changes = 夏時間はありません
zone-changes = { $date }に時刻が変わります
zone-ask-change = そちらは{ $time }ですね。夏時間はありますか？
zone-east = その他の地域
zone-west = 南北アメリカ
zone-ask-time = そちらは今、何時ですか？
settings-zone = タイムゾーン
# Each line is a time zone and a city in it. This language's menu begins with them.
zones =
    Asia/Tokyo 東京
    Asia/Tokyo 大阪
    Asia/Tokyo 日本
    Asia/Seoul ソウル
    America/New_York ニューヨーク
    America/Los_Angeles ロサンゼルス
    Europe/London ロンドン
settings-intro = ほかの設定は `/moo-admin` にあります。
settings-saved = 保存しました。
settings-on = オン
settings-off = オフ
settings-none = なし
settings-rules = 既定のルール
settings-word-language = 単語ゲームの言語
settings-attempts = { $count }回まで
settings-hints = ヒント
settings-pause = 同じ人が続けて予想するときの待ち時間
settings-seconds = { $count }秒（チャンネルゲームのみ）
settings-channels = ゲームを開始できる場所
settings-everywhere = すべてのチャンネル
settings-post = デイリー投稿
settings-post-next = { $channel } に投稿、次回は{ $when }
settings-post-time = 毎日 { $time }
settings-post-mentions = 昨日のプレイヤー最大20人に通知します。
post-needs = { $channel } で「{ $permission }」の権限が必要です。
post-locked = { $channel } はロックされているため、投稿できません。
post-forbidden = { $channel } に投稿できません。「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限が必要です。
post-gone = { $channel } はもうありません。
post-role = そのロールはメンションできないため、通知は届きません。ロールの設定でメンションを許可してください。
post-stopped = 投稿は停止中です。問題を解消してから、もう一度オンにしてください。
post-skipped = DiscordかMooが停止していたため、前回は投稿されなかったかもしれません。`/moo today` でカードを投稿できます。
permission = { $name ->
    [view] チャンネルを見る
    [send] メッセージを送信
    [send_in_threads] スレッドでメッセージを送信
   *[embeds] 埋め込みリンク
}
settings-language = 言語
settings-automatic = サーバーの言語
settings-season = シーズン
settings-blocked = 禁止した単語
settings-allowed = 予想に使える追加の単語
settings-lists = 単語リスト
settings-banned = 利用禁止の人
settings-changes = 最近の変更
settings-already-a-guess = 「{ $word }」はすでに予想に使えて、禁止もされていません。
admin-end-question = 終了するものを選んでください。成績には残らず、答えがあれば表示されます。
admin-nothing-to-end = ここに終了できるものはありません。個人のゲームや対戦は `player` を指定すると表示されます。デイリーは終了できません。
label-channel-game = チャンネルゲーム · { $name }
label-solo-game = ソロゲーム · { $name }
admin-ended = 終了しました。
admin-end-own-duel = 自分が参加している対戦を終了すると、降参扱いになります。
admin-banned = **{ $name }**さんはこのサーバーでMooを使えなくなり、ランキングからも外れました。`/moo-admin unban` で戻せます。
admin-ban-resigned = その人との対戦は、あなたの降参扱いになりました。
admin-unbanned = **{ $name }**さんはまた遊べるようになりました。ランキングにも戻りました。
called-off-by = { $name }さんが終了しました
admin-remove-question = **{ $name }**さんを、このサーバーの全シーズンの全ランキングから除外しますか？ここでのポイント、勝利数、レートはリセットされ、今後のゲームから改めて集計されます。**この操作は取り消せません。**
admin-removed = このサーバーのランキングから除外しました。
admin-season-question = シーズン{ $next }を開始しますか？レートと全期間ランキングはリセットされますが、シーズン{ $season }の結果は `/moo leaderboard` で引き続き見られます。週間・月間ランキングと連続記録はそのまま続きます。**この操作は取り消せません。**
admin-season-begun = シーズン{ $season }が始まりました。
admin-export = シーズン{ $season }の順位表です。プレイヤー数：{ $count }人

## Word lists

list-taken = { $count }語
list-how-to-play = 遊ぶには、`/moo start` の `list` でこのリストを選んでください。リストのゲームではポイントは入りません。
list-column = 単語の列：{ $name }
list-changed = 整えたり短くしたりした項目：{ $count }件
list-no-meanings = 意味なし
list-add-column = 単語の列を追加する
list-unused-columns = 使わない列：{ $name }
list-meanings = 意味の列：{ $name }
list-preview = まだ保存していません。これで合っていますか？
list-column-number = { $number }列目
list-pick-column = 単語の列を選び直す
list-pick-sheet = 別のシートを使う
list-pick-meanings = 意味の列を選び直す
list-every-column = すべての列
list-no-meaning = 意味が空欄のまま取り込んだ単語：{ $count }語
file-one-sheet = シート「{ $name }」だけを読みました。
list-damaged = 保存時に文字化けしています。元のファイルを UTF-8 か .xlsx で保存してください
list-slur = 対応言語のいずれかで差別語にあたります。お使いの言語で問題なければ、下のボタンで残せます
list-page = { $page } / { $pages } ページ · { $count }語
list-is-open = プレイヤーは、このリストのボードから内容を見られます。
button-view-list = リストを見る
button-save = 保存
button-study = リストで予習
button-download = ダウンロード
button-keep-slurs = 残す（ここでは普通の単語）
button-open-list = プレイヤーに公開
button-close-list = プレイヤーに非公開
button-skip-first-row = 1行目を除く
button-keep-first-row = 1行目も使う
form-list-placeholder = 「{ $name }」の単語
refuse-not-in-list = それはこのリストの単語ではありません。
refuse-list-against-moo = Mooはリストを全部知っているので勝負になりません。人に挑むか、`/moo start` を使ってください。
refuse-list-moved-on = ゲーム開始後にリストが変わったため、ヒントは出せません。
refuse-list-is-closed = このリストは管理者が非公開にしました。
refuse-list-is-in-cup = このリストで大会を開催中です。終了後にまた見られます。
list-how-to-separate = 単語は1行に1つずつ書くか、カンマで区切ってください。
list-skipped = { $count }件をスキップ：{ $cause }
list-entry = { $text }（{ $line }行目）
list-duplicate = リスト内で重複
list-empty = 単語のセルが空
list-heading = 見出し
list-several-words = 2語以上ある
list-too-short = { $least }文字未満
list-too-long = { $most }文字を超える
list-not-letters = 数字や記号などを含む
list-replace-question = リスト「**{ $name }**」（{ $count }語）はすでにあります。今回のものに置き換えますか？
list-delete-question = リスト「**{ $name }**」（{ $count }語）を削除しますか？進行中のゲームはそのまま続きます。
list-deleted = 「**{ $name }**」を削除しました。
file-too-large = ファイルが大きすぎます。上限は{ $most } KiBです。
file-too-large-unpacked = シートやセルが多すぎるか、展開後 { $most } MiB またはテキスト { $text } MiB を超えています。単語を CSV で保存してください。
file-no-such-column = その列はありません。見出しか、1～{ $count }の番号で指定してください。
file-too-many-words = ファイルの単語が多すぎます。上限は{ $most }語です。
file-too-many-entries = ファイルが長すぎます。上限は、重複も含めて{ $most }行（項目）です。
file-not-fetched = Discordからファイルを取得できませんでした。もう一度お試しください。
file-not-text = リストとして読めません。.xlsx か、UTF-8 の CSV またはテキストで保存してください。
file-locked = このブックはパスワード付きか、古い .xls 形式です。パスワードなしの .xlsx で保存し直してください。
file-encoding = { $name } として読みました。文字化けしていたら UTF-8 か .xlsx で保存してください。
file-no-words = そのファイルには、取り込める単語がありませんでした。

## The coach

place = { $place ->
        [1] 一番目
        [2] 二番目
        [3] 三番目
        [4] 四番目
        [5] 五番目
        [6] 六番目
        [7] 七番目
        [8] 八番目
        [9] 九番目
        [10] 十番目
        [11] 十一番目
       *[12] 十二番目
    }
count-in-words = { $count ->
        [0] ゼロ
        [1] 一つ
        [2] 二つ
        [3] 三つ
        [4] 四つ
        [5] 五つ
        [6] 六つ
        [7] 七つ
        [8] 八つ
        [9] 九つ
       *[other] { $count }個
    }
list-comma = 、
list-and = { $most }、{ $last }
list-or = { $most }、{ $last }
sentence-gap = {""}
step-found = { $guess }のうち、答えに入っているのは{ $found }です。
step-bulls = { $guess }は{ $bulls }です。
step-no-bulls = すると「{ $symbols }」はHitになれません。
step-no-cows = { $guess }にはBlowがないので、「{ $symbol }」は{ $place }にあるか、答えにないかのどちらかです。
step-only-place = 「{ $symbol }」はどこに入るでしょうか。
step-only-digit = { $place }に入る数字はどれでしょうか。
step-length = 答えはちょうど{ $length }です。
step-count = { $guesses }で見つかった数字は全部で{ $found }なので、残りの{ $rest }は「{ $others }」の中にあります。
step-count-all = { $guesses }で、答えの{ $found }すべてが見つかっています。
step-compare = { $guess }で見つかったのは{ $found }、{ $other }では{ $other_found }です。「{ $shared }」は共通なので、{ $lost }減ったのは「{ $own }」を「{ $others }」に替えたためです。
step-compare-same = { $guess }も{ $other }も、見つかったのは{ $found }です。「{ $shared }」は共通なので、「{ $own }」と「{ $others }」は両方あるか、両方ないかです。
step-compare-bulls = { $guess }は{ $bulls }、{ $other }は{ $other_bulls }です。違いは{ $own }と{ $others }だけです。
suppose-in = 「{ $symbol }」が答えにあると仮定します。
suppose-out = 「{ $symbol }」が答えにないと仮定します。
suppose-at = 「{ $symbol }」が{ $place }だと仮定します。
step-impossible = これでは矛盾します。
step-too-many = しかし、それでは{ $found }になってしまいます。
step-too-few = しかし、それでは多くても{ $found }にしかなりません。
step-refuted = 仮定が誤りでした。
fact-in = 「{ $subject }」は答えにあります。
fact-out = 「{ $subject }」は答えにありません。
fact-dud = 「{ $subject }」はハズレです。
fact-at = 答えは{ $subject }の形です。
fact-not-at = 「{ $subject }」は{ $places }には入りません。
so-in = よって「{ $subject }」は答えにあります。
so-out = よって「{ $subject }」は答えにありません。
so-at = よって答えは{ $subject }の形です。
so-not-at = よって「{ $subject }」は{ $places }には入りません。
then-in = すると「{ $subject }」は答えにあるはずです。
then-out = すると「{ $subject }」は答えにないはずです。
then-at = すると答えは{ $subject }の形のはずです。
then-not-at = すると「{ $subject }」は{ $places }には入らないはずです。
fact-repeat = もう一つの『{ $symbol }』
hint-pattern = 単語リストを調べると、判定に合う語はどれも{ $pattern }の形です。
hint-somewhere = どこかに入る文字：{ $symbols }
hint-letter = 一文字教えます。{ $place }は「{ $symbol }」です。{ $pattern }となります。
hint-forced = これまでの判定に合う候補をすべて調べると、どれも{ $place }が「{ $symbol }」でした：{ $pattern }
hint-try = 「{ $guess }」を試してみましょう。
hint-tests = まだ分からない「{ $symbols }」を調べられます。
hint-could-win = すべての判定に合うので、正解の可能性もあります。
hint-cannot-win = 正解にはなりませんが、判定から多くのことが分かります。
mistake-duds = { $guess }は、すでにハズレと分かっていた「{ $symbols }」に枠を使っています。
mistake-clue = { $guess }は答えになりえません。もしそうなら{ $earlier }は{ $instead }のはずですが、実際は{ $score }でした。
mistake-little = { $guess }では新しいことがあまり分かりません。{ $better }なら「{ $symbols }」を一度に調べられました。
mistake-name = { $lesson ->
        [drop-duds] ハズレを再び使用
        [fit-clues] 前の判定と矛盾
       *[test-open] 新しく試したものが少ない
    }
lesson-name = { $lesson ->
        [crossing-out] 消去する
        [counting] 数える
        [comparing] 比べる
        [placing] 位置を決める
        [supposing] 仮定する
        [drop-duds] ハズレを使わない
        [fit-clues] すべての判定に合わせる
       *[test-open] 新しいものを試す
    }
lesson-text = { $lesson ->
        [crossing-out] HitとBlowを足すと、その予想で**見つかった**数字の個数になります。ないと分かっている数字を消して、ちょうどその個数が残れば、残りはすべて答えにあります。
        [counting] 答えの数字は四つだけです。数字が重ならない予想どうしで見つかった個数を足せば、まだ試していない数字にいくつ残っているかが分かります。
        [comparing] ほとんど同じ予想を二つ探しましょう。判定が違えば、原因は入れ替えた数字です。
        [placing] Hitは位置まで正しい数字です。Hitになりえない数字を消せば、残った数字はその位置で決まりです。Hitのない予想からは、入らない位置が分かります。
        [supposing] すぐに分からないときは、ある数字があると（またはないと）仮定して、判定をたどります。どこかで矛盾すれば、正しいのはその逆です。
        [drop-duds] 何も当たらなかった予想の数字は、すべて**ハズレ**です。ハズレをまた使うと、その枠では新しいことを調べられません。
        [fit-clues] 予想を出す前に、それが答えだと考えてみましょう。これまでの予想はすべて同じ判定になりますか。そうなら正解の可能性があり、たいてい多くのことも分かります。
       *[test-open] 序盤は、並び順よりも先にどの数字があるかを調べましょう。あまり当たらなかった数字を並べ替えても、分かることはわずかです。
    }
lesson-ask-in = 必ず答えにある数字はどれ？
lesson-ask-out = 必ず答えにない数字はどれ？
lesson-ask-first = 一番目の数字はどれ？
lesson-ask-guess = 次の予想として良いのはどちら？
lesson-right = ✅ 正解、{ $answer }です。
lesson-wrong = 残念、正解は{ $answer }です。
lessons-title = 上達のコツ
lessons-intro = 5つの考え方と、良い予想の3つの習慣です。どれも1分で読めて、練習問題もあります。単語でも使えます。
lessons-pick = レッスンを選ぶ
progress-weeks = 週ごとの、勝ったゲームでのパーとの差（デイリーを含む）。少ないほど好成績です。
progress-better = 最近は、以前より**{ $guesses }**回少ない予想で勝っています。
progress-wins-more = 最近の勝率は、{ $earlier }%から**{ $recent }%**に上がりました。
progress-mistake = 身につけたい習慣は「**{ $lesson }**」です。最近の{ $games }ゲームで役に立ったはずです。
hint-fitting = { $kind ->
    [common] { $count ->
        [1] よく使われる単語の候補は、あと1語だけです。
       *[other] よく使われる単語の候補は、あと{ $shown }語です。
    }
    [words] { $count ->
        [1] 単語の候補は、あと1語だけです。
       *[other] 単語の候補は、あと{ $shown }語です。
    }
   *[numbers] { $count ->
        [1] 数字の候補は、あと1通りだけです。
       *[other] 数字の候補は、あと{ $shown }通りです。
    }
}
review-coach-against-adversary = コーチは逃げる答えを{ $count }回で追い詰めます：{ $guesses }
hint-optimal = 「{ $guess }」はどうでしょう。平均して最も早く正解できる予想です。
hint-good = 「{ $guess }」はどうでしょう。最善とは限りませんが、良い予想です。
hint-count = ヒント{ $count }回使用
hint-cost = { hint-count }：勝ったときのポイントは{ $percent }%になります
hint-cost-in-guesses = { hint-count }：順位では{ $guesses }回分を加算
hint-cost-and-average = { hint-cost }。平均には{ $guesses }回加算されます
hint-price = ヒントを使うと、平均にも{ $guesses }回加算されます。
hint-takers = ヒントを使った人：{ $names }
assist-offer = 難しいときは、アシストが確定した文字に色を付けます。
assist-legend = 手がかりから確定したことです。薄い色は「ない」、青は「ある」、緑は「位置も正しい」です。
assist-price = 色が付いたゲームは、ポイントが半分になります。オフにするまで続きます。
assist-price-daily = 解けば連続記録は続き、リーグで3点入ります。オフにするまで続きます。
assist-next-on = 次のゲームからアシストがオンになります。手がかりから確定したタイルに色が付きます。
assist-next-off = 次のゲームからアシストはオフです。ボードのボタンでいつでも戻せます。
assist-try-without = 好調ですね！アシストなしで挑戦してみませんか？ポイントは2倍です。
assist-why = どうしてこの色？
assist-why-which = タイルを選ぶと、手がかりからどう分かるかを説明します。減点はありません。
assist-why-out = すべての判定に合う{ $kind ->
        [words] よく使われる単語
       *[numbers] 数字
    }に、「{ $symbol }」を含むものはありません。
assist-why-in = すべての判定に合う{ $kind ->
        [words] よく使われる単語
       *[numbers] 数字
    }は、どれも「{ $symbol }」を含みます。
assist-why-placed = { assist-why-in }位置もすべて{ $place }です。
review-title = 「{ $secret }」の振り返り
review-skill = 実力 **{ $skill }**/100
review-lucky = 運で**{ $guesses }**回の得
review-unlucky = 不運で**{ $guesses }**回の損
review-praise = 好手：{ $guess }は良い選択で、候補を{ $before }から{ $after }に絞りました。
review-no-guesses = ギブアップする前に一度予想してみましょう。最初の一手だけで候補の大半が消えます。
review-no-mistake = このゲームに悪い癖は見当たりません。
review-others = ほかのゲーム
review-footer = 実力は予想の良さ、運はその結果を表します。
review-left = 候補 { $before } → { $after }
review-coach = コーチ：{ $guess }
review-coachs-game = コーチなら{ $count }回で正解します：{ $guesses }
chart-title = 残りの候補
chart-guesses = 予想回数
chart-player = プレイヤー
chart-coach = コーチ
chart-alt = 開始時と各予想の後に残った候補数の折れ線グラフです。プレイヤー：{ $player }。コーチ：{ $coach }。

## The reversed game

crack-title = { $name }さんの数字を推理
crack-opening = 上のルールに合う数字を思い浮かべてください。Mooが予想するので、判定してください。
crack-guess = { $guess } ですか？
crack-legend =
    H（Hit）：数字も位置も正しい
    B（Blow）：数字は正しいが位置が違う
crack-cracked = { $count ->
    [1] 一発で当てました！
   *[other] { $count }回で当てました！
}
crack-stumped = すべての判定に合う数字がありません。どこかで判定を間違えたようです。
crack-form-title = 答えの数字は何でしたか？
crack-form-label = あなたの数字（{ $symbols }）
crack-form-placeholder = どの判定が違っていたかをお教えします
crack-number = あなたの数字は { $secret } でした。
crack-slip = { $number }回目の { $guess } は { $said } との判定でしたが、正しくは { $right } です。
crack-no-slip = 判定はすべて正しく、その数字はまだ候補に残っています。戻って、最後の予想をもう一度数えてみてください。

## moo solve

solve-classic-only = --all と --search は、重複なしの4桁の数字専用です（--leading-zero の有無は問いません）。
solve-too-many = 手がかりは{ $most }個までです。
solve-bad-clue = 手がかり{ $number }：{ $cause }
solve-clue-form = 1234=1,0 のように「予想=Hit数,Blow数」の形で書いてください。
solve-contradiction = { $count ->
    [1] この手がかりに合う答えはありません：{ $clues }
   *[other] これらの手がかりは矛盾しています：{ $clues }
}

## Commands, each in at most 100 characters

command-moo = ヒット&ブローで遊びます
command-start = ゲームを始めます
command-start-game = 数字か単語を当てます（既定：数字）
command-start-length = 数字は3～6桁、単語は3～7文字、リストは12文字まで
command-language = 単語の言語
command-start-mode = ひとり（solo）で遊ぶか、チャンネルのみんな（channel）で遊ぶか（既定：solo）
command-start-attempts = 予想できる回数（既定：標準ルールは10、単語は200）
command-start-repeats = 同じ数字や文字の重複を認めるか（既定：数字はなし、単語はあり）
command-start-leading-zero = 0で始まる数字を認めるか（既定：なし）
command-start-hard = それまでの手がかりすべてに合う予想しかできなくなります
command-start-adversary = 答えが可能な限り逃げ続けます。ポイントは入りません
command-start-private = ゲームを自分だけに表示します
command-start-list = このサーバー独自の単語リストから出題します
command-guess = 予想します
command-guess-guess = 予想する数字または単語
command-to = 自分のゲームか、チャンネルのゲームか（既定：最後に遊んだほう）
command-board = 自分のゲームを表示します
command-giveup = ギブアップして答えを見ます
command-hint = 自分だけに見えるヒント。ポイントが4分の1減り、デイリーでは2回分が加算されます
command-review = ここでの前回のゲームをコーチと振り返ります
command-crack = あなたが思い浮かべた数字をMooが当てます
command-crack-length = 重複なしの3～6桁（既定：4）
command-daily = 今日の問題に挑戦します。全員共通で、挑戦は一度きりです
command-daily-game = 数字（numbers）、単語（words）、論理パズル（logic）のどれにするか（既定：numbers）
command-today = 今日の問題と、このサーバーのみんなの結果を表示します
command-puzzle = 自分だけの論理パズルを好きなだけ解きます
command-puzzle-level = 難しさ（既定：中級）
command-duel = 誰かやMooに、標準ルールで1対1の対戦を挑みます
command-duel-opponent = 挑戦する相手（既定：ここにいる誰でも）
command-duel-strength = この強さのMooと対戦します
command-duel-pace = live は1手10分、slow は1手1日（既定：live）
command-host = 答えを決めて、このチャンネルのみんなに当ててもらいます
command-host-game = 数字か単語（既定：入力したもの）
command-host-length = 数字は3～6桁、単語は3～7文字（既定：入力した長さ）
command-race = レースを開きます。みんなで同じ答えに挑み、予想回数が最も少ない人が勝ちです
command-privacy = Mooが保存している自分のデータを確認、エクスポート、削除します
command-settings = 自分の設定を変更します
command-help = 遊び方を1画面で説明します
command-stats = プレイヤーの成績を表示します
command-stats-player = 誰の成績か（既定：自分）
command-leaderboard = このサーバーのランキングを表示します
command-leaderboard-board = ランキングの種類（既定：ポイント）
command-leaderboard-period = 集計する期間（既定：全期間）
command-leaderboard-game = 数字（numbers）か単語（words）に絞ります（既定：両方）
command-season = どのシーズンか（既定：現在のシーズン）
command-admin = このサーバーのMooを設定します
command-admin-settings = このサーバーの設定を表示します
command-admin-rules = 既定のルールを変更します。オプションなしでMooの既定に戻ります
command-admin-hints = ヒントのオンとオフを切り替えます
command-admin-enabled = オン（True）かオフ（False）か
command-admin-pause = チャンネルゲームで、同じ人が続けて予想するときの待ち時間を設定します
command-admin-pause-seconds = 待ち時間（秒）。0で待ち時間なし
command-admin-channel = ゲームを開始できるチャンネルを選びます。1つも選ばなければ、どこでも開始できます
command-admin-channel-channel = 対象のチャンネル（スレッドを含む）
command-admin-channel-allowed = リストに追加する（True）か、外す（False）か（既定：追加）
command-admin-daily = デイリー問題と昨日の結果を1日1回投稿します
command-admin-daily-channel = 投稿先（既定：このチャンネル）
command-admin-daily-hour = 投稿する時刻。サーバーのタイムゾーンで0～23（既定：前回のまま、または0）
command-admin-daily-role = 投稿で通知するロール
command-admin-timezone = このサーバーの日付が変わるタイムゾーンを設定します
command-admin-timezone-zone = 大きな都市名か、そこの現在時刻（例：14:35）
command-admin-language = 公開ボードと単語の言語を選びます
command-admin-language-language = 言語
command-admin-end = このチャンネルで止まっているゲーム、対戦、レースを終了します
command-admin-end-player = 誰の個人ゲームや対戦か（既定：チャンネルのゲームやレース）
command-admin-remove = プレイヤーをこのサーバーのランキングから除外します
command-admin-player = プレイヤー
command-cup = このサーバーの大会に参加するか、順位を見ます
command-admin-cup = 大会を開きます。全員が同じ問題を各自のペースで解きます
command-admin-cup-name = 大会の名前
command-admin-cup-rounds = 問題の数（既定：5）
command-admin-cup-hours = 開催する時間数（既定：48）
command-admin-cup-starts-in = 何時間後に始めるか（既定：すぐ）
command-admin-ban = このサーバーでのMooの利用を禁止します
command-admin-unban = 利用禁止を解除します
command-admin-season = 新しいシーズンを開始します。前のシーズンも引き続き見られます
command-admin-export = 順位表をCSVファイルで受け取ります
command-admin-word = 単語を禁止するか、辞書にない単語を許可します
command-admin-word-word = 対象の単語
command-admin-word-rule = 禁止、許可、または取り消し
command-admin-upload = 独自の単語リストを追加または置き換えます。どの言語の文字でも使えます
command-admin-upload-name = リストの名前。プレイヤーはこの名前で選びます
command-admin-upload-file = テキスト、CSV、.xlsx。単語だけ、または単語の列と意味の列
command-admin-upload-header = 1行目が見出しかどうか（既定：Mooが判断）
command-admin-upload-column = 単語の列の見出しか番号
command-admin-delete-list = このサーバーの単語リストを1つ削除します

## The terminal

terminal-intro =
    ヒット&ブロー：予想への判定を手がかりに、答えを当てましょう。
    数字や文字も位置も正しければHit、位置だけが違えばBlowです。
    HitもBlowもなかった予想の数字や文字は、すべてハズレです。
    ヒントは ?、答えを見るには /giveup と入力してください。
terminal-ask-kind = 数字なら numbers、単語なら words と入力してください [numbers]
terminal-bad-kind = numbers か words と入力してください。
terminal-ask-length = 何文字にしますか（{ $least }～{ $most }）？ [{ $default }]
terminal-ask-secret = 答え（表示されません）：
terminal-prompt = { $number }回目、{ $left }>
terminal-ask-again = もう一度遊びますか？ [y/N]
terminal-ask-again-or-review = もう一度遊びますか？ [y/N、振り返るなら r]
terminal-hint-more = もう一度 ? と入力すると、おすすめの予想を表示します。
terminal-crack-intro =
    この条件の数字を思い浮かべてください。Mooの予想に対して、
    Hit（数字も位置も正しい）とBlow（数字は正しいが位置が違う）の数を、
    1 2 のように順に入力してください。u と入力すると1つ戻ります。
terminal-crack-prompt = { $number }回目：{ $guess } ですか？
terminal-bad-score = 1 2 のように、Hit、Blowの順に数を入力してください。
terminal-impossible-score = その判定になる数字はありません。もう一度数えてください。
terminal-bad-answer = 「はい」（y）か「いいえ」（n）を入力してください。
terminal-yes = はい
terminal-no = いいえ
terminal-bye = 遊んでくれてありがとうございました！

## The page of the demo.

demo-about = 架空のサーバーで本物のボットが動いています。このページはDiscordを模しただけのものです。(sim) のプレイヤーは架空で、何も保存されません。
demo-tip = カードの問題を押すか、/ を入力してコマンドを表示してください。対戦を試すには、Friend に挑んでから Friend に切り替えてください。
demo-person = プレイヤー
demo-language = 言語
demo-dark = ダークテーマ
demo-phone = スマホの幅
demo-next-day = 次の日
demo-direct = MooとのDM
demo-type = / を入力するとMooのコマンドが出ます
demo-private = あなたにだけ表示されています
demo-thinking = 考え中…
demo-refused = Discordなら拒否します：
demo-unanswered = Mooから応答がありません。
demo-stopped = デモは終了しました。もう一度始めるには moo demo を実行してください。
demo-send = 送信
demo-no-messages = お知らせはここに届きます。/moo settings で設定できます。
