# Korean. Model-made from en.ftl; no person has reviewed it.

## The language

language-name = 한국어
number-group = ,
number-point = {"."}

## Rules

kind-numbers = 숫자
kind-words = 단어
symbols = { $kind ->
    [words] { $count }글자
   *[numbers] { $count }자리
}
rule-repeats = 중복 허용
rule-no-repeats = 중복 없음
rule-leading-zero = 0으로 시작 가능
rule-no-leading-zero = 0으로 시작 불가
rule-hard = 하드 모드
rule-adversary = 도망가는 정답, 점수 없음
rule-language =
    { $language ->
        [es] 스페인어 단어
        [ru] 러시아어 단어
        [ko] 한국어 단어
        [ja] 일본어 단어
       *[en] 영어 단어
    }
symbols-jamo = 자모 { $count }개
jamo-examples = 이 길이의 단어로는 { $words } 등이 있어요. ㅐ와 ㄲ은 두 개로 쳐요.
bulls = { $count }S
cows = { $count }B
score = { $bulls } { $cows }
score-short = { $bulls }S { $cows }B
legend-bull = S(스트라이크): { $kind ->
        [words] 글자와
       *[numbers] 숫자와
    } 자리가 모두 맞음
legend-cow = B(볼): { $kind ->
        [words] 글자는
       *[numbers] 숫자는
    } 맞지만 자리가 다름
legend-counts = 개수만 알려 주고, 어느 { $kind ->
    [words] 글자
   *[numbers] 숫자
}인지는 알려 주지 않아요.

## The board

board-title-solo = { $kind } · { $name } 님의 게임
board-title-channel = { $kind } · 채널 게임
board-opening = 정답 { $kind ->
        [words] 단어를
       *[numbers] 숫자를
    } 정했어요.
board-opening-daily = 오늘은 모두 정답이 같아요. 한 판만 할 수 있어요.
board-opening-extra-word = 이 날짜의 단어는 다른 언어로 이미 했어요. 이곳 리그에는 반영되지만 ⭐ 점수는 없어요.
board-opening-adversary = 정답을 아직 정하지 않았어요. 후보가 하나만 남을 때까지, 모순 없이 가장 도움이 안 되는 결과를 드려요.
board-title-hosted = { $kind } · { $name } 님 출제
board-title-race = { $kind } · { $name } 님의 레이스
board-opening-hosted = { $name } 님이 문제를 냈어요. 출제자 말고는 누구나 맞힐 수 있어요.
board-opening-list = 이 목록에서 단어를 하나 골랐어요. 어떤 글자 조합이든 입력할 수 있어요.
board-how-to-guess = **추측하기**를 누르거나 `/moo guess` 명령어를 입력하세요.
board-open-to-all = 여기 있는 누구나 맞힐 수 있어요.
board-guesses = 전체 { $total }회 중 { $first }~{ $last }회차
board-duds = 아웃: { $symbols }
notes-out = 없음: { $symbols }
notes-in = 있음: { $symbols }
notes-pinned = 고정: { $symbols }
notes-how = 한 번 누르면 ❌ 없음, 두 번 누르면 ✅ 있음이에요. 메모는 감점이 없고, 맞는지 확인하지도 않아요.
notes-legend = 🚫 아웃은 자동으로 표시되고 바꿀 수 없어요.
keypad-see-board = 누구 차례인지는 대결 게임판에 나와요.
notes-no-letters = 먼저 추측하면 그 글자에 표시할 수 있어요.
notes-choose-place = 왼쪽에서 몇 번째 자리인가요?
notes-choose-symbol = { $place }번째 자리에는 무엇이 들어갈까요?
keypad-how = ‘입력’을 누르기 전에는 추측으로 치지 않아요.
keypad-full = { $symbol }: 더 넣을 자리가 없어요. ‘입력’이나 ⌫를 누르세요.
keypad-repeated = { $symbol }: 이미 입력했어요. 이 게임은 중복이 없어요.
board-attempts-left = { $count ->
    [1] 마지막 기회!
   *[other] 남은 기회 { $count }번
}
board-won = { $guesses ->
    [1] 한 번에 맞혔어요!
   *[other] { $guesses }번 만에 맞혔어요!
}
board-found-by = { $name } 님이 맞혔어요.
board-lost = 기회를 다 썼어요
board-given-up = 포기했어요
board-abandoned = { $days }일 동안 진행이 없어 끝났어요
board-out-of-time = 시간 초과
board-called-off = 취소됐어요
board-sealed = 정답은 모두가 끝나면 공개돼요.
board-secret = 정답: { $secret }
board-meaning = 뜻: { $meaning }
board-points = +{ $points }점
board-under-par = 기준({ $par }번)보다 빨리 성공
board-over-par = 기준은 { $par }번
board-more-helpers = 그 외 { $count }명에게 각각 +{ $points }점
already-running = { $mode ->
    [channel] 이 채널에 진행 중인 게임이 있어서 불러왔어요.
   *[solo] 여기서 하던 게임이 있어서 불러왔어요. 새로 시작하려면 끝까지 하거나 포기하세요.
}
last-board = 여기에 진행 중인 게임이 없어요. 이건 마지막으로 한 게임이에요.
unknown-player = 익명

## Buttons and forms

button-guess = 추측하기
button-keypad = 키패드
button-notes = 메모
button-enter = 입력
button-pin = 고정…
button-place = { $place }번째
button-clear = 지우기
button-more-letters = 다른 글자
button-own-secret = 내가 낸 답
button-use-form = 입력창 사용
button-give-up = 포기…
button-confirm-give-up = 네, 포기할게요
button-keep-playing = 계속하기
button-play-again = 한 판 더
button-hint = 힌트
button-new-hint = 새 힌트 보기
button-try-without = 끄고 해 보기
button-assist-on = 도우미: 켜짐
button-assist = 도우미
button-suggest = 추천받기
button-meaning = 뜻 보기
button-mark = 메모에 표시
button-next-step = 더 알려 주세요
button-priced = { $label } (−{ $percent }%)
button-priced-in-guesses = { $label } (+{ $guesses }회)
button-next-puzzle = 다음 문제
button-more-puzzles = 문제 더 풀기
button-review = 복기
button-each-guess = 추측별로 보기
button-thats-it = 정답!
button-none-of-these = 해당 없음
button-undo = 되돌리기
button-reveal = 내 숫자 알려 주기
button-resume = { $number }회차로 돌아가기
button-earlier = 이전
button-later = 다음
button-help = 게임 방법
button-start-numbers = 숫자 게임
button-start-words = 단어 게임
button-start-together = 다 같이 하기
button-leaderboard = 순위표
button-answer = 답 제출
button-share = 공유
button-begin-logic = 시간 재기 시작
button-friends = 친구들의 게임
button-duel = { $name } 님과 대결
button-day-before = 전날
button-day-after = 다음 날
button-post-here = 매일 여기에 올리기
button-server-settings = 서버 설정
button-stop-post = 게시 중단
button-mention = 어제 참여자 멘션하기
button-allow-swearing = 욕설 허용
button-block-swearing = 욕설 막기
button-no-mentions = 참여자 멘션 끄기
button-post-at = { $time }에 여기 게시
button-remind-me = 알림 받기
button-stop-reminders = 알림 끄기
button-shift-hours = { $hours }시간
button-hide-guesses = 내 추측 숨기기
button-standings = 오늘의 순위
button-play-today = 오늘의 퍼즐 풀기
button-host = 문제 내기
button-accept = 수락
button-decline = 거절
button-withdraw = 신청 취소
button-set-secret = 정답 정하기
button-draw-secret = Moo에게 맡기기
button-resign = 기권…
button-rematch = 재대결
button-all-guesses = 전체 기록: { $name }
button-join = 참가
button-leave = 나가기
button-start-race = 시작
button-own-board = 내 게임판
button-race-again = 새 레이스
button-export = 내보내기
button-hide-me = 순위표에서 나 숨기기
button-show-me = 순위표에 나 표시하기
button-delete = 삭제…
button-cancel = 취소
button-invite = Moo를 서버에 추가
button-confirm-delete = 네, 삭제할게요
button-confirm-remove = 네, 제외할게요
button-confirm-replace = 네, 바꿀게요
button-confirm-season = 네, 시작할게요
button-end = 종료: { $game }
button-allow-everywhere = 모든 채널에서 허용
button-previous = 이전
button-next = 다음
form-title = { $number }회차
form-label = 내 추측: { $symbols }
form-last = 직전: { $guess }, { $score }
form-host-title = 문제 내기
form-duel-title = 상대가 맞힐 정답
form-secret-label = { $kind ->
    [numbers] 정답으로 할 숫자
    [words] 정답으로 할 단어
   *[any] 정답으로 할 숫자나 단어
}
form-host-placeholder = 게임이 끝날 때까지 다른 사람은 볼 수 없어요
give-up-question = { $mode ->
    [hosted] 채널 전체의 게임을 끝낼까요? 모두에게 정답이 공개돼요.
    [daily] 이 일일 퍼즐을 포기할까요? 정답이 공개되고, 다시 도전할 수 없어요.
    [duel] 이 대결에서 기권할까요? 상대가 이기게 돼요.
    [race] 이 레이스를 포기할까요? 정답은 레이스가 끝나면 볼 수 있어요.
    [channel] 채널 전체의 게임을 끝낼까요? 모두에게 정답이 공개돼요.
   *[solo] 이 게임을 포기할까요? 정답이 공개되고, 패배로 기록돼요.
}
give-up-done = 포기했어요. 정답은 게임판에서 확인하세요.
give-up-puzzle = 이 퍼즐을 포기할까요? 정답과 풀이를 보여 드려요.
give-up-cancelled = 잘 생각했어요. 게임을 계속할게요.
cancelled = 아무것도 바꾸지 않았어요.
bad-secret = 그건 정답으로 쓸 수 없어요. { $cause }

## Refusals

refuse-length = { $kind ->
    [words] 단어 게임은 { $least }~{ $most }글자로 해요.
   *[numbers] 숫자 게임은 { $least }~{ $most }자리로 해요.
} 이 범위에서 길이를 골라 주세요.
refuse-length-jamo = 한국어 단어는 자모 { $least }~{ $most }개여야 해요. 사과는 5개예요.
refuse-attempts = 기회는 1번부터 { $most }번까지 정할 수 있어요.
refuse-leading-zero-in-words = 0으로 시작하는 옵션은 숫자 게임 전용이에요. 그 옵션을 빼거나 숫자 게임을 해 주세요.
refuse-private-channel-game = 채널 게임은 모두가 함께하는 게임이라 비공개로 할 수 없어요. `mode:channel`, `private:True` 중 하나만 골라 주세요.
refuse-cannot-share = 여기서는 제 답장이 본인에게만 보여서 다른 사람은 볼 수 없어요. 혼자 플레이하거나, 관리자에게 Moo를 서버에 추가하거나 ‘외부 앱 사용’을 허용해 달라고 요청하세요.
refuse-too-long = 너무 길어요. 최대 { $most }자까지 입력할 수 있어요.
refuse-unreadable = { $symbol } 문자는 추측에 쓸 수 없어요. { $kind ->
        [any] 숫자나 기호 없이 글자만
        [words] A부터 Z까지의 알파벳만
       *[numbers] 0부터 9까지의 숫자만
    } 써 주세요.
refuse-wrong-symbol = { $kind ->
    [words] 이 게임은 글자로 하는데, 숫자({ $symbol })가 들어 있어요.
   *[numbers] 이 게임은 숫자로 하는데, 글자({ $symbol })가 들어 있어요.
}
refuse-foreign-letter =
    이 게임은 { $language ->
        [es] 스페인어
        [ru] 러시아어
        [ko] 한글
        [ja] 가나
       *[en] 영어
    }로 입력해요. 쓸 수 없는 글자: { $symbol }
refuse-language-of-numbers = 언어는 단어 게임용이에요. `game` 또는 `language`를 빼 주세요.
refuse-already-begun = 이미 시작한 게임이에요. 다음에는 `/moo start`에서 `language`를 골라 주세요.
button-own-language = 한국어 단어로 하기
refuse-wrong-length = 정답은 { $wanted }인데, { $got }개를 입력했어요.
refuse-repeated = { $symbol } 중복이에요. 이 게임에서는 같은 숫자나 글자를 두 번 쓸 수 없어요.
refuse-leading-zero = 이 게임에서는 숫자가 0으로 시작할 수 없어요.
refuse-unknown-word = 제 사전에 없는 단어예요. 이 게임에서는 { $words }만 쓸 수 있어요.
refuse-already-played = { $guess }, 이미 { $number }회차에 나온 추측이에요. 결과는 { $score }였어요.
refuse-only-duds = { $guess }에는 이미 아웃된 것만 있어요. 정답에 하나도 들어 있지 않아요.
refuse-contradicts = 하드 모드에서는 추측이 모든 단서와 맞아야 해요. { $number }회차 { $earlier }의 결과는 { $score }였는데, 정답이 { $guess }일 경우 { $instead }가 나왔어야 해요.
refuse-free = 기회는 줄지 않았어요.
refuse-no-game = { $mode ->
    [channel] 이 채널에 진행 중인 게임이 없어요. 시작할까요?
   *[solo] 여기서 하고 있는 게임이 없어요. 시작할까요?
}
refuse-over = { $outcome ->
    [won] 그 게임은 { $name } 님이 맞혀서 끝났어요(정답: **{ $secret }**).
    [lost] 그 게임은 기회를 다 써서 끝났어요(정답: **{ $secret }**).
    [abandoned] 그 게임은 { $days }일 동안 진행이 없어 끝났어요(정답: **{ $secret }**).
    [out_of_time] 그 게임은 시간이 다 되어 끝났어요(정답: **{ $secret }**).
    [called_off] 그 게임은 끝났어요(정답: **{ $secret }**).
   *[given_up] 그 게임은 포기로 끝났어요(정답: **{ $secret }**).
} 한 판 더 할까요?
refuse-gone = 그 게임은 이제 남아 있지 않아요. 새로 시작할까요?
refuse-not-your-game = 그건 { $name } 님의 게임이에요. 내 게임을 시작할까요?
refuse-not-idle-yet = 지금은 게임을 시작한 { $name } 님이나 운영진만 포기할 수 있어요. 아무도 추측하지 않으면 { $when }에는 누구나 포기할 수 있어요.
refuse-stats-outside-server = 서버 밖에서는 본인 전적만 볼 수 있어요. 함께 있는 서버에서 확인해 주세요.
refuse-unknown = 다른 버전의 Moo에서 온 버튼이나 명령어예요. 바뀐 것은 없어요. 진행 중인 게임은 `/moo board`, 오늘의 퍼즐은 `/moo today`로 볼 수 있어요.
refuse-nothing-to-review = 여기서 끝낸 게임이 없어서 복기할 수 없어요. 하던 게임을 끝내거나 새로 시작할까요?
refuse-moved-on = 그사이 새 추측이 나와서 힌트를 드리지 않았고, 점수도 깎이지 않았어요. 그래도 필요하면 다시 요청하세요.
refuse-bystander = 힌트를 쓰면 참가자 모두의 점수가 깎이니, 먼저 한 번 추측해 주세요.
refuse-coach-busy = 코치가 다른 플레이어를 돕고 있어요. 점수는 깎이지 않았으니 잠시 후 다시 시도하세요.
refuse-no-assist = 이 게임에서는 도우미가 켜져 있지 않아요. 힌트가 허용된 곳의 솔로 게임과 일일 숫자·단어에서 쓸 수 있어요.
refuse-not-your-number = 이 숫자를 생각한 사람만 판정할 수 있어요. `/moo crack` 명령어로 직접 저를 시험해 보세요.
refuse-no-company = 다른 플레이어가 필요하니 서버나 그룹에서 해 보세요. 여기서는 `/moo duel` 명령어로 저와 대결할 수 있어요.
refuse-wrong-channel = 이 서버에서는 { $channels } 채널에서 게임을 할 수 있어요.
refuse-channel-is-taken = 이 채널에는 이미 진행 중인 게임이 있어요. 끝난 뒤에 내거나 다른 채널에서 문제를 내 주세요.
refuse-no-lists = 여기에는 단어 목록이 없어요. 서버 관리자가 `/moo-admin upload` 명령어로 추가할 수 있어요.
refuse-no-such-list = 그런 이름의 목록은 없어요. 이 서버의 목록: { $lists }
refuse-list-of-numbers = 목록은 단어 게임용이에요. `game` 또는 `list` 옵션을 빼 주세요.
refuse-no-such-word = 그 목록에는 조건에 맞는 단어가 없어요. `length`, `repeats` 옵션을 빼고 해 보세요.
refuse-open-daily = 일일 퍼즐이 아직 진행 중이에요. 여기서 하려면 먼저 열어 주세요.
refuse-daily-is-spent = 데이터를 삭제하기 전에 오늘의 퍼즐에 이미 도전했어요. 내일 새 퍼즐이 나와요.
refuse-which-game = 어느 게임인가요? 아직 아무것도 하지 않았어요.
refuse-duel-over = 그 대결은 끝났어요. `/moo board` 명령어로 결과를 볼 수 있어요.
refuse-forfeited = 시간이 다 되어 여기서 한 마지막 대결은 기권패로 끝났어요. `/moo board` 명령어로 볼 수 있어요.
refuse-sealed = 플레이를 마쳤어요. 정답은 모두가 끝나면 공개돼요.
refuse-not-your-turn = 아직 차례가 아니에요.
refuse-knows-the-secret = 출제자는 구경하거나 게임을 끝낼 수는 있지만, 추측할 수는 없어요.
refuse-paused = 다른 사람에게도 기회를 주세요. { $when }에 다시 추측할 수 있어요.
refuse-too-late = 한발 늦었어요. 지금 상황은 `/moo board` 명령어로 확인하세요.
refuse-not-started = 아직 시작 전이에요. 무엇을 기다리는지는 `/moo board` 명령어로 확인하세요.
refuse-stranger = 이 경기의 참가자가 아니에요. `/moo duel` 또는 `/moo race` 명령어로 직접 시작해 보세요.
refuse-already-in = 이미 이 레이스에 참가했어요.
refuse-own-challenge = 자기 자신과는 대결할 수 없어요. 저와 대결하려면 `/moo duel` 명령어에서 `strength` 옵션을 고르세요.
refuse-secret-is-set = 정답을 이미 정했어요. 이제 상대가 정할 차례예요.
refuse-race-full = 이 레이스는 정원 { $most }명이 다 찼어요.
refuse-not-leader = 레이스는 명단의 첫 번째 플레이어나 운영진만 시작할 수 있어요.
refuse-too-few = 레이스는 두 명 이상이어야 해요. 누군가 참가할 때까지 기다려 주세요.
refuse-obscure = 대결의 정답은 흔히 쓰는 단어여야 하고, 복수형 같은 변화형은 안 돼요.
refuse-blocked = 그 단어는 여기서 쓸 수 없어요.
refuse-unwelcome = 그 단어는 여기서 쓸 수 없어요. 아무것도 바뀌지 않았어요.
refuse-hint-spent = 힌트를 쓰면 모두의 점수가 깎여서 게임마다 한 사람이 한 번만 쓸 수 있어요. 이번 게임에서는 이미 썼어요.
refuse-too-few-attempts = 이 서버의 채널 게임은 기회가 { $count }번 이상이에요. 더 적게 하려면 혼자 해 주세요.
refuse-too-many-challenges = 최근 대결 신청이 여러 번 성사되지 않았어요. 몇 분 뒤에 다시 해 주세요.
refuse-too-many-give-ups = 방금 여러 게임을 포기했어요. 몇 분 기다리거나 혼자 해 주세요.
refuse-banned = 관리자가 이 서버에서 Moo 이용을 금지했어요. DM에서는 할 수 있고, `/moo privacy`는 여기서도 쓸 수 있어요.
refuse-opponent-is-banned = 그 사람은 이 서버에서 플레이할 수 없어요.
refuse-bans-self = 자신의 이용은 금지할 수 없어요.
refuse-not-banned = 이용이 금지된 사람이 아니에요.
refuse-opponent-is-bot = 다른 봇은 플레이할 수 없어요. 사람이나 저에게 도전하세요.
refuse-strength-of-person = `strength` 옵션은 저와 대결할 때만 써요. `strength` 또는 `opponent` 옵션을 빼 주세요.
refuse-in-another-duel = 이 채널에 이미 진행 중인 대결이나 대결 신청이 있어요. 스레드에서는 하나 더 할 수 있어요.
refuse-opponent-in-slow-duel = 상대가 이 채널에서 느린 대결 중이라 며칠 걸릴 수 있어요. 스레드에서는 하나 더 할 수 있어요.
refuse-no-hints = 이 게임에는 힌트가 없어요.
refuse-no-clues = 아직 단서가 없으니 먼저 추측해 보세요. 점수는 깎이지 않았어요.
refuse-adversary-on-list = 도망가는 정답은 Moo의 숫자와 단어로만 할 수 있어요. `adversary` 또는 `list`를 빼 주세요.
refuse-no-review = 논리 퍼즐은 복기할 수 없어요.
refuse-only-in-servers = 그 순위표는 서버에서만 볼 수 있어요. 여기서는 `/moo stats` 명령어로 내 전적을 볼 수 있어요.
refuse-hidden-player = 전적을 비공개로 설정한 플레이어예요.
refuse-no-such-season = 그런 시즌은 없어요. 이 서버는 지금 시즌 { $count } 진행 중이에요.
refuse-not-admin = ‘서버 관리하기’ 권한이 필요해요.
refuse-pings-everyone = 모두를 멘션하지는 않아요. 각자 받거나 뺄 수 있는 역할을 골라 주세요.
refuse-no-bot-user = 이 서버에는 명령어만 추가되어 있고 봇은 없어서 먼저 글을 올릴 수 없어요. 버튼으로 봇을 추가한 뒤 다시 시도해 주세요.
refuse-full = 최대 { $count }개까지예요. 먼저 하나를 지워 주세요.
refuse-channel-not-listed = 목록에 없는 채널이에요. 그 채널에서 게임을 막으려면, 게임을 할 채널들을 허용해 주세요.
refuse-not-a-word = { $count }글자 이하의 단어 하나여야 해요.
refuse-list-name = 목록 이름에는 글자나 숫자가 있어야 하고, 최대 { $count }자까지예요.
refuse-list-changed = 그사이 목록이 바뀌어서 아무것도 하지 않았어요. 목록은 `/moo-admin settings` 명령어로 확인하세요.
refuse-uncertain = 저장하다가 데이터베이스 연결이 끊겨서 반영됐는지 알 수 없어요. 잠시 후 `/moo board` 명령어로 확인해 주세요.
refuse-flood = 조금만 천천히 해 주세요! 너무 빨라서 건너뛰었어요. 잠깐 뒤에 다시 해 주세요.
refuse-busy = 데이터베이스가 바쁘거나 응답이 없어서 반영되지 않았어요. 잃은 건 없으니 다시 시도해 주세요.
refuse-unwritable = 지금은 저장할 수 없어서 반영되지 않았어요. 게임은 그대로예요. 계속 이러면 Moo 운영자에게 알려 주세요.
refuse-too-slow-for-form = 죄송해요, 입력창을 제때 열지 못했어요. 다시 눌러 주세요.
refuse-fault = 죄송해요, 제 쪽에서 문제가 생겼어요. 게임 상황은 `/moo board` 명령어로 확인하세요. Moo 운영자에게 전달할 참조 번호: `{ $reference }`

## Help

help-title = 숫자야구 게임 방법
help-intro = 제가 정답을 정하고, 추측할 때마다 판정해 드려요.
help-bull = **S(스트라이크)**: 숫자나 글자가 맞고 자리도 맞음
help-cow = **B(볼)**: 숫자나 글자는 맞지만 자리가 다름
help-goal = 모두 스트라이크면 이겨요.
help-example = 정답이 { $secret }일 때:
help-example-lesson = 1648에서 4는 스트라이크, 8은 볼이지만 저는 **개수만** 알려 줘요. 2357은 하나도 맞지 않아서 모두 **아웃**이에요.
help-notes = 단어도 똑같아요. 알아낸 것은 **메모**에 적어 두세요.
help-dailies = 매일 모두에게 같은 숫자, 단어, 논리 퍼즐이 나오고, 저마다 주간 리그가 있어요.
help-page-friends = 친구와 함께
help-page-commands = 명령어
help-points = **점수**: 기본 규칙으로 이기면 약 100점이에요. 규칙이 어렵거나 적게 추측하면 더 받고, 힌트를 쓰면 덜 받아요.
help-par = **기준**: 같은 규칙에서 신중하게 풀 때 필요한 추측 횟수예요. 골프의 파처럼 적을수록 좋아요.
help-streak = **연속 기록**은 이기든 지든 일일 퍼즐을 끝낸 날수예요. 이틀까지는 연달아 쉬어도 이어져요.
help-settings = `/moo settings` 내 설정
help-puzzle = `/moo puzzle` 끝없는 논리 퍼즐
help-today = `/moo today` 이 서버의 오늘 현황
help-cup = `/moo cup` 관리자가 여는 대회
help-free = 잘못 입력하거나 같은 추측을 반복해도 기회는 줄지 않아요.
help-commands =
    `/moo start` 길이, 하드 모드 등을 골라 시작
    `/moo guess` 또는 **추측하기** 버튼
    `/moo board` 내 게임 다시 불러오기
    `/moo hint` 점수를 조금 내고 힌트 받기
    `/moo review` 지난 게임 복기하기
    `/moo crack` 내 숫자를 Moo가 맞히기
    `/moo giveup` 정답 보기
    `/moo stats` 내 전적
    `/moo leaderboard` 서버 순위표
    `/moo privacy` 저장된 내 정보
help-together =
    `/moo daily` 모두가 푸는 오늘의 퍼즐
    `/moo duel` 친구나 Moo와 대결
    `/moo race` 여럿이 같은 정답으로 경쟁
    `/moo host` 내가 내고 채널이 맞히기

## Cups

cup-how = 모두 같은 문제 { $count }개예요. 각자 편할 때 비공개로 풀어요. 추측 횟수가 적은 사람이 이기고, 동점이면 시간으로 가려요.
cup-lost-round = 못 풀거나 하지 않은 문제는 { $count }번으로 쳐요.
cup-with-penalty = { $guesses } + 벌점 { $penalty }
cup-footer = 모든 문제의 추측 횟수 합이에요. 실패(✗)와 미참여(–)는 { $count }번으로 쳐요.
cup-round = 문제 { $number } / { $count }
cup-crowd = 참가 { $players }명 · 완료 { $finished }명
cup-opens = 시작: { $when }
cup-closes = 마감: { $when }
cup-closed = 마감됨 ({ $when })
cup-secrets = 정답:
cup-sealed = 이 문제는 끝났어요. 정답은 대회가 끝나면 공개돼요.
cup-choose = 어느 대회인가요?
cup-already-on = 그 이름의 대회가 진행 중이에요. 새로 열려면 다른 이름을 써 주세요.
cup-close-question = **{ $name }** 대회를 지금 마감할까요? 현재 성적으로 확정되고 정답이 공개돼요.
cup-call-off-question = **{ $name }** 대회를 취소할까요? 성적도 우승자도 남지 않아요.
cup-export = **{ $name }** 성적이에요. 참가자: { $count }명.
board-opening-cup = 대회 참가자 모두 같은 정답이에요. 시간을 재고 있어요.
give-up-cup = 이 문제를 포기할까요? 실패로 처리되고 다음 문제로 갈 수 있어요.
stats-cups = 대회
button-play-cup = 참가하기
button-next-round = 다음 문제
button-cup-standings = 순위
button-close-cup = 지금 마감…
button-call-off-cup = 대회 취소…
button-confirm-close-cup = 네, 마감할게요
button-confirm-call-off-cup = 네, 대회 취소할게요
refuse-no-cup = 이 서버에는 대회가 없어요. 관리자가 `/moo-admin cup`으로 열 수 있어요.
refuse-cup-unfinished = 순위는 모든 문제를 마치면 볼 수 있어요.
refuse-cup-is-spent = 데이터를 삭제하기 전에 이 대회에 참가했어요. 다시 할 수는 없어요.
refuse-cup-name = 대회 이름은 1~{ $count }자예요.
refuse-too-few-words = 문제마다 다른 단어가 필요한데, 그 목록에서 맞는 단어는 { $count }개예요.

## Stats and leaderboards

stats-title = { $name } 님의 전적
stats-in-server = 일일 퍼즐은 모든 곳, 나머지는 이곳의 기록이에요.
stats-everywhere = 모든 서버와 DM에서 한 게임
stats-empty = 아직 끝낸 게임이 없어요.
stats-played = **{ $played }**판 · **{ $won }**승 ({ $percent }%)
stats-points = 점수 **{ $points }**
stats-against-par = 기준 횟수 대비 평균 **{ $average }**
stats-average = 평균 **{ $average }**번 만에 성공 · 최고 기록 **{ $best }**번
stats-distribution = 추측 횟수별 승수
stats-dailies = 일일 퍼즐
stats-best-streak = 최장 연속 기록 **{ $best }**일
stats-won = { $played }판 중 { $won }승
stats-unranked = 점수 없는 게임
stats-duels = 대결
stats-progress = 성장
stats-overview = 요약
stats-fastest = 최단 시간 **{ $time }**
stats-rating = 레이팅 **{ $rating }**
stats-rivalry = vs { $name }: { $won }승 · { $drawn }무 · { $lost }패
measure-points = 점수
measure-average = 평균
measure-wins = 승수
measure-streak = 연속 기록
measure-rating = 레이팅
measure-daily = 일일 리그
measure-puzzles = 퍼즐
period-week = 이번 주
period-month = 이번 달
period-all = 전체 기간
period-season = 시즌 { $season }
leaderboard-value = { $measure ->
    [wins] { $count ->
       *[other] { $value }승
    }
    [streak] { $count ->
       *[other] { $value }일
    }
    [points] { $value }점
   *[average] { $value }
}
leaderboard-empty = 아직 이 순위표에 아무도 없어요.
leaderboard-others = 다른 순위표
leaderboard-own-place = 내 순위는 **{ $rank }위**예요({ $value }).
leaderboard-unranked = { $measure ->
    [streak] 오늘의 `/moo daily` 퍼즐을 끝내면 이 순위표에 올라요.
    [rating] `/moo duel` 명령어로 다른 사람과 대결하면 이 순위표에 올라요.
   *[other] 게임에서 이기면 이 순위표에 올라요.
}
leaderboard-hidden = 순위표에서 숨김 상태예요. `/moo privacy` 명령어로 바꿀 수 있어요.
leaderboard-unrated = 솔로 게임을 { $count }판 더 끝내면 순위에 올라요.
leaderboard-resets = { $when }에 초기화돼요.
leaderboard-explain-average = 기준 횟수(같은 규칙에서 신중하게 풀 때 필요한 횟수)보다 몇 번 더 추측했는지예요. 낮을수록 좋아요. 패배는 +{ $loss }번, 힌트는 추측 { $hint }번으로 계산해요.
leaderboard-explain-wins = 이긴 게임 수예요. 채널 게임의 승리는 추측한 모두에게 인정돼요.
leaderboard-explain-streak = 일일 퍼즐을 끝낸 날수예요. 사흘 연달아 쉬면 끊겨요.
leaderboard-explain-rating = 사람과 한 모든 대결이 반영돼요. 모두 1500에서 시작하고, 일주일 안의 재대결은 적게 반영돼요.
leaderboard-explain-daily = 참여하면 1점, 맞히면 3점, 빨리 맞히면 최대 6점이에요. 한 주에서 가장 좋은 6일만 합산해요.
leaderboard-explain-puzzles = 논리 퍼즐: 어려움 { $hard }, 보통 { $medium }, 쉬움 { $easy }. 힌트마다 4분의 1씩 줄어요. 합계 한도는 보통 { $medium_cap }, 쉬움 { $easy_cap }점이에요.
leaderboard-no-puzzle = `/moo puzzle` 문제를 풀면 순위에 올라요.

## The daily puzzles

daily-name = { $kind ->
    [words] 일일 단어
    [logic] 일일 논리 퍼즐
   *[numbers] 일일 숫자
}
daily-short-name = { $kind ->
        [words] 단어
        [logic] 논리
       *[numbers] 숫자
    }
date = { $month }월 { $day }일 { $weekday ->
        [0] 월
        [1] 화
        [2] 수
        [3] 목
        [4] 금
        [5] 토
       *[6] 일
    }요일
daily-next = 다음 퍼즐: { $time }, { $when }
league-rank = 이번 주 **{ $rank }위**
daily-unfinished = 이전에 시작한 퍼즐이라 그날의 기록으로 남아요. 끝까지 풀거나 포기하면 오늘의 퍼즐을 할 수 있어요.
daily-streak = 연속 **{ $days }**일
streak-days = 연속 **{ $days }일**
streak-notable-group = 다 함께 연속 { $days }일을 달성했어요!
daily-totals = { $finished }명 중 { $solved }명 성공
daily-own-place = 내 순위는 **{ $rank }위**예요.
daily-explain = 순위는 추측 횟수로, 논리 퍼즐은 걸린 시간으로 매겨요.
logic-task = 맞는 숫자는 하나뿐이고, 답은 한 번만 낼 수 있어요.
logic-question = 일일 논리 퍼즐에는 판정이 끝난 추측이 몇 개 나오고, 그 판정에 모두 맞는 숫자는 하나뿐이에요. **답은 한 번**만 낼 수 있고, 여는 순간 **시간을 재기 시작해요**. 빠른 사람이 앞서요.
logic-name = 논리 퍼즐 · { $level }
logic-level = { $level ->
       [easy] 쉬움
       [hard] 어려움
      *[medium] 보통
    }
logic-points = 퍼즐 점수 +{ $points }
logic-one-answer = 답은 한 번만 낼 수 있어요
logic-solved = { $time } 만에 맞혔어요!
logic-missed = 아쉽게 틀렸어요
logic-solution = 풀이
logic-next-level = 최근 세 문제를 힌트 없이 풀었어요. 다음 난이도로 가 볼까요?
post-title = 오늘의 퍼즐
post-intro = 숫자, 단어, 논리 퍼즐을 한 판씩 할 수 있어요.
card-streak = 다 함께 연속 **{ $days }**일
card-notable-streaks = 연속 일수: { $results }
card-yesterday = 어제의 { $puzzle }: { $results }
card-feat = { $feat ->
        [kept-streak] { $name } 님 덕분에 연속 기록이 이어졌어요.
        [first-daily] { $name } 님이 처음 참여했어요. 환영해요!
        [return] { $name } 님이 돌아왔어요!
        [first-unassisted] { $name } 님이 처음으로 도우미 없이 풀었어요!
       *[personal-best] { $name } 님의 개인 최고 기록이에요({ $puzzle })!
    }
card-picture = 어제 플레이어의 아바타가 본문과 같은 순서로 있고, 그 아래에 각자의 판정이 있어요.
card-puzzle = { $kind ->
        [words] 단어
        [logic] 논리
       *[numbers] 숫자
    }
card-last-month = 지난달 우승: { $winners }
card-last-week = 지난주 우승: { $winners }
card-as-of = 업데이트: { $when }. 아무 버튼이나 누르면 새로 고쳐져요.
card-group-settings = 이 그룹의 시간대와 언어
card-settings = 설정과 데이터
share-already = 이 결과는 여기에 이미 공유했어요.
refuse-too-many-shares = 방금 많이 올렸어요. 몇 분 뒤에 다시 시도해 주세요.
friends-none = 아직 보여 줄 다른 사람의 게임이 없어요.
friends-finish-first = 이 퍼즐을 끝내면 다른 사람들이 어떻게 풀었는지 볼 수 있어요.
friends-too-late = 이날은 끝났고, 참여한 사람만 게임을 볼 수 있어요. 오늘 퍼즐을 풀면 친구들의 게임을 볼 수 있어요.
offer-post = 서버 관리자님, 매일 퍼즐과 결과를 이 채널에 올릴까요?
offer-reminder = 아직 안 푼 날에 DM으로 알려 드릴까요?
reminder-text = 오늘의 퍼즐이 기다리고 있어요.

## Duels and races

contest-name = { $format ->
    [race] 레이스
   *[duel] 대결
}
contest-already-on = { $format ->
    [race] 이 채널에 이미 레이스가 있어서 불러왔어요.
   *[duel] 여기서 하던 대결이 있어서 불러왔어요.
}
contest-closes = { $when } 만료
contest-called-off = 취소됐어요. 전적에는 남지 않아요.
contest-no-guess = 아직 추측 없음
duel-challenge = **{ $name }** 님이 **{ $opponent }** 님에게 대결을 신청했어요!
duel-open-challenge = **{ $name }** 님이 대결 상대를 찾고 있어요!
duel-how = 서로 상대가 맞힐 정답을 정하고 번갈아 추측해요. 먼저 맞히는 쪽이 이겨요.
duel-set-secrets = 상대가 맞혀야 할 정답을 정하세요.
duel-ready = **{ $name }** 님이 정답을 정했어요
duel-choosing = **{ $name }** 님이 고르는 중이에요
duel-strength = { $strength ->
    [easy] 쉬움
    [hard] 어려움
   *[normal] 보통
}
duel-turn = { $name } 님 차례예요
duel-slow = 한 수에 하루
duel-nudge = 대결에서 추측할 차례예요. 시간 종료: { $when }
waiting-title = 내 차례인 게임
waiting-none = 내 차례인 대결이나 레이스가 없어요.
waiting-how = 그 채널에서 /moo board를 입력하세요.
duel-own-secret = 상대가 맞혀야 하는 답: { $secret }
duel-last-chance = { $name } 님이 이번에 맞혀야 비겨요
duel-forfeit = { $when } 시간 종료
duel-won = { $name } 님 승리!
duel-draw = 무승부예요!
duel-resigned = { $name } 님이 기권했어요.
duel-timed-out = { $name } 님이 제한 시간을 넘겼어요.
duel-rating = { $name } 님의 레이팅: { $before } → **{ $after }**
duel-unrated = 레이팅 미반영
duel-declined = 대결 신청이 거절됐어요.
duel-expired = 시작하기 전에 시간이 다 됐어요. 전적에는 남지 않아요.
race-how = 정답은 하나, 게임판은 각자 비공개, 제한 시간은 { $minutes }분이에요. 가장 적은 추측으로 맞히면 이기고, 같으면 더 빠른 사람이 이겨요.
race-quiet = 누군가 끝낸 뒤에는 { $minutes }분 동안 추측이 없으면 끝날 수 있어요.
race-nudge = 다들 기다리고 있어요. 이제 { $minutes }분 동안 추측이 없으면 레이스가 끝나요.
race-count = 참가자: { $count }/{ $most }명
race-leader = { $name } 님이 **시작**을 누르기를 기다리고 있어요.
race-on = 레이스 시작! **추측하기**를 누르거나 `/moo guess` 명령어를 입력하세요. 내 추측은 나만 볼 수 있어요.
race-ends = { $when } 종료
guess-count = { $count }번
race-unsolved = 아무도 맞히지 못했어요.
race-expired = 레이스가 시작되지 않은 채 끝났어요.

## Privacy

privacy-title = Moo가 저장하는 내 정보
privacy-stored =
    • Discord ID, 그리고 플레이했거나 대결 신청을 받은 각 서버에서 쓰던 이름
    • 게임 기록: 장소와 시각, 추측, 힌트, 결과
    • 점수, 연속 기록, 레이팅
    Moo는 메시지를 읽을 수 없고, 이 정보는 게임에만 써요.
privacy-scratchpads = 설정도 저장해요. 메모와 입력 중인 추측은 그 게임이 끝날 때까지 저장해요.
privacy-dailies = 일일 퍼즐 결과는 서버 카드에, 추측은 같은 퍼즐을 끝낸 사람에게 보여요. 추측은 `/moo settings`에서 숨길 수 있어요.
privacy-kept = 직접 삭제할 때까지 보관돼요. 서버의 게임 기록은 그 서버에서 Moo를 내보내고 { $days }일 뒤에 지워져요. 그룹 DM의 게임은 마지막 게임으로부터 { $idle }일 뒤에 삭제돼요.
privacy-traces = 삭제로 이득을 볼 수 없도록, ID의 키 해시로 오늘의 퍼즐 도전 여부는 그 날짜가 전 세계에서 끝날 때까지, 최근 대결과 레이팅은 7일 동안 기억해요.
privacy-shown = 다른 사람이 내 전적과 순위를 볼 수 있어요.
privacy-hidden = **숨김 상태예요.** 어떤 순위표에도 나오지 않고, 전적은 나만 볼 수 있어요.
privacy-export = Moo가 저장하고 있는 내 정보예요. 시각은 1970년부터 센 밀리초, 날짜는 그때부터 센 날수예요.
privacy-export-part = 플레이 기록이 많아서 나눠서 보내 드려요. 버튼을 누르면 다음 부분을 받을 수 있어요.
privacy-delete-question = 모든 서버에서 내 게임, 점수, 연속 기록, 레이팅, 이름을 삭제할까요? 다른 사람과 함께한 게임은 내 이름이 ‘익명’으로 바뀐 채 남고, 진행 중인 대결과 레이스는 기권 처리돼요. **되돌릴 수 없어요.**
privacy-deleted = 삭제했어요. 이미 Discord에 올라간 메시지는 그대로 남아요. 다시 플레이하면 처음부터 시작해요.
privacy-deleting = 데이터를 삭제하고 있어요. 알아서 끝나니 더 하실 일은 없어요.
own-settings-title = 내 설정
own-settings-keypad = 항상 키패드 사용
own-settings-keypad-explain = 숫자 게임에서 **추측하기**를 누르면 입력창 대신 키패드가 열려요.
own-settings-pings = 멘션 받기
own-settings-pings-explain = 대결과 레이스, 그리고 어제 참여자를 멘션하는 일일 게시물에 적용돼요.
own-settings-guesses = 일일 퍼즐 추측을 친구에게 공개
own-settings-guesses-explain = 같은 서버나 그룹에서 같은 퍼즐을 끝낸 사람에게만 보여요.
own-settings-plain = 일반 텍스트
own-settings-plain-explain = 게임판을 타일 대신 글자로 보여 줘요. 스크린 리더에 알맞아요.
button-use-tiles = 타일로 보기
own-settings-reminder = 매일 알림
own-settings-reminder-explain = 그때까지 오늘의 퍼즐을 끝내지 않은 날에 DM을 한 번 보내요.
own-settings-dm-closed = DM을 보낼 수 없어서 껐어요. 함께 있는 서버의 DM을 허용한 뒤 다시 켜 주세요.
button-no-pings = 멘션 받지 않기
own-settings-footer = 모든 서버와 DM에 적용돼요.

## Admins

settings-title = 이 서버의 Moo 설정
settings-pick-channel = 일일 게시물 채널
settings-pick-hour = 일일 게시물 시각
settings-pick-language = 언어
settings-word-tomorrow = 일일 단어는 다음 날부터 언어가 바뀌어요.
settings-day-held = 오늘의 퍼즐은 두 시간대 모두 하루가 끝날 때({ $when })까지 그대로예요.
settings-post-moved = 일일 게시물은 이제 그 시간대에서 가장 가까운 정각인 { $time }에 올라와요.
settings-zone-now = { $zone } (지금 { $time })
offer-mention = 게시물에서 어제 참여자를 멘션할까요?
post-no-zone = 서버의 시간대를 알려 주시면 일일 게시가 시작돼요.
own-settings-zone-explain = 알림, 그리고 저와 나누는 DM에 쓰여요. 고르기 전에는 마지막으로 플레이한 그룹의 시간대를 따라요.
zone-offer = 하루가 UTC 자정({ $when })에 바뀌어요. 시간대를 고를까요?
zone-time-there = 그곳은 지금 { $time }
zone-never-changes = 서머타임이 없어요
zone-changes = { $date }에 시간이 바뀌어요
zone-ask-change = 그곳은 { $time }이군요. 서머타임이 있나요?
zone-east = 그 밖의 지역
zone-west = 아메리카
zone-ask-time = 계신 곳은 지금 몇 시인가요?
settings-zone = 시간대
# Each line is a time zone and a city in it. This language's menu begins with them.
zones =
    Asia/Seoul 서울
    Asia/Seoul 부산
    Asia/Seoul 한국
    Asia/Tokyo 도쿄
    America/New_York 뉴욕
    America/Los_Angeles 로스앤젤레스
    Europe/London 런던
settings-intro = 다른 설정은 `/moo-admin`에 있어요.
settings-saved = 저장했어요.
settings-on = 켜짐
settings-off = 꺼짐
settings-none = 없음
settings-rules = 기본으로 쓸 규칙
settings-word-language = 단어 게임의 언어
settings-attempts = 기회 { $count }번
settings-hints = 힌트
settings-pause = 같은 사람의 추측 사이 대기 시간
settings-seconds = 채널 게임에서 { $count }초
settings-channels = 게임을 시작할 수 있는 곳
settings-everywhere = 모든 채널
settings-post = 일일 게시물
settings-post-next = { $channel }에 게시, 다음 게시는 { $when }
settings-post-time = 매일 { $time }
settings-post-mentions = 어제 참여자를 20명까지 멘션해요.
post-needs = { $channel } 채널에서 ‘{ $permission }’ 권한이 필요해요.
post-locked = { $channel } 스레드가 잠겨 있어서 게시할 수 없어요.
post-forbidden = { $channel }에 글을 올릴 수 없어요. 채널 보기, 메시지 보내기, 링크 첨부 권한이 필요해요.
post-gone = { $channel } 채널이 없어졌어요.
post-role = 그 역할은 멘션할 수 없어서 알림이 가지 않아요. 역할 설정에서 누구나 멘션할 수 있게 해 주세요.
post-stopped = 게시가 중단됐어요. 해결한 뒤 다시 켜 주세요.
post-skipped = Discord나 Moo가 멈춰서 지난 게시가 빠졌을 수 있어요. `/moo today`로 카드를 올릴 수 있어요.
permission = { $name ->
    [view] 채널 보기
    [send] 메시지 보내기
    [send_in_threads] 스레드에서 메시지 보내기
   *[embeds] 링크 첨부
}
settings-language = 언어
settings-automatic = 서버 언어
settings-season = 시즌
settings-blocked = 금지한 단어
settings-allowed = 추측으로 추가 허용한 단어
settings-lists = 단어 목록
settings-banned = 이용 금지된 사람
settings-changes = 최근 변경
settings-already-a-guess = { $word } 단어는 이미 추측에 쓸 수 있고, 금지되어 있지도 않아요.
admin-end-question = 끝낼 것을 골라 주세요. 전적에는 남지 않고, 정답이 있다면 공개돼요.
admin-nothing-to-end = 여기에는 끝낼 것이 없어요. 개인 게임이나 대결은 `player` 옵션을 지정하면 나와요. 일일 퍼즐은 끝낼 수 없어요.
label-channel-game = 채널 게임 · { $name }
label-solo-game = 솔로 게임 · { $name }
admin-ended = 종료했어요.
admin-end-own-duel = 자신이 하고 있는 대결을 끝내면 기권이 돼요.
admin-banned = **{ $name }** 님은 이제 이 서버에서 Moo를 쓸 수 없고 순위에서도 빠져요. `/moo-admin unban`으로 되돌릴 수 있어요.
admin-ban-resigned = 그 사람과 하던 대결은 본인이 기권한 것으로 처리됐어요.
admin-unbanned = **{ $name }** 님은 다시 플레이할 수 있고 순위에도 돌아왔어요.
called-off-by = { $name } 님이 끝냈어요
admin-remove-question = **{ $name }** 님을 이 서버의 모든 시즌, 모든 순위표에서 제외할까요? 이 서버에서의 점수, 승수, 레이팅이 초기화되고, 새로 하는 게임부터 다시 집계돼요. **되돌릴 수 없어요.**
admin-removed = 이 서버의 순위표에서 제외했어요.
admin-season-question = 새 시즌(시즌 { $next })을 시작할까요? 레이팅과 전체 기간 순위표가 초기화되고, 시즌 { $season } 기록은 `/moo leaderboard` 명령어로 계속 볼 수 있어요. 주간, 월간 순위와 연속 기록은 이어져요. **되돌릴 수 없어요.**
admin-season-begun = 새 시즌(시즌 { $season })이 시작됐어요.
admin-export = 시즌 { $season } 순위예요. 플레이어: { $count }명

## Word lists

list-taken = 단어 { $count }개
list-how-to-play = 플레이하려면 `/moo start` 명령어의 `list` 옵션에서 고르세요. 이런 게임에서는 점수를 얻지 못해요.
list-column = 단어를 가져온 열: { $name }
list-changed = 다듬거나 줄인 항목: { $count }개
list-no-meanings = 뜻 없음
list-add-column = 단어를 가져올 열 추가하기
list-unused-columns = 쓰지 않는 열: { $name }
list-meanings = 뜻을 가져온 열: { $name }
list-preview = 아직 저장하지 않았어요. 이대로 맞나요?
list-column-number = { $number }번째 열
list-pick-column = 단어를 가져올 열 고르기
list-pick-sheet = 다른 시트 쓰기
list-pick-meanings = 뜻을 가져올 열 고르기
list-every-column = 모든 열
list-no-meaning = 뜻이 없지만 가져온 단어: { $count }개
file-one-sheet = { $name } 시트만 읽었어요.
list-damaged = 저장할 때 글자가 깨졌어요. 원본을 UTF-8이나 .xlsx로 저장해 주세요
list-slur = 지원하는 언어 중 하나에서 비하 표현이에요. 쓰시는 언어에서 괜찮은 말이면 아래에서 넣을 수 있어요
list-page = { $page } / { $pages }쪽 · 단어 { $count }개
list-is-open = 플레이어가 이 목록의 게임판에서 내용을 볼 수 있어요.
button-view-list = 목록 보기
button-save = 저장
button-study = 목록 공부하기
button-download = 내려받기
button-keep-slurs = 여기서는 평범한 단어이니 넣기
button-open-list = 플레이어에게 공개
button-close-list = 플레이어에게 숨기기
button-skip-first-row = 첫 행 건너뛰기
button-keep-first-row = 첫 행도 쓰기
form-list-placeholder = { $name } 목록의 단어
refuse-not-in-list = 이 목록에 없는 단어예요.
refuse-list-against-moo = 저는 목록을 다 알고 있어서 승부가 안 돼요. 사람에게 도전하거나 `/moo start`를 써 주세요.
refuse-list-moved-on = 게임이 시작된 뒤 목록이 바뀌어서 힌트를 드릴 수 없어요.
refuse-list-is-closed = 관리자가 이 목록을 숨겼어요.
refuse-list-is-in-cup = 이 목록으로 대회가 진행 중이에요. 대회가 끝나면 다시 볼 수 있어요.
list-how-to-separate = 단어를 한 줄에 하나씩 적거나 쉼표로 구분해 주세요.
list-skipped = { $count }개 건너뜀: { $cause }
list-entry = { $text } ({ $line }번째 줄)
list-duplicate = 이미 목록에 있음
list-empty = 단어 칸이 비어 있음
list-heading = 제목
list-several-words = 두 단어 이상
list-too-short = { $least }글자 미만
list-too-long = { $most }글자 초과
list-not-letters = 글자가 아닌 것이 들어 있음
list-replace-question = **{ $name }** 목록(단어 { $count }개)이 이미 있어요. 이 목록으로 바꿀까요?
list-delete-question = **{ $name }** 목록(단어 { $count }개)을 삭제할까요? 진행 중인 게임은 계속돼요.
list-deleted = **{ $name }** 목록을 삭제했어요.
file-too-large = 파일이 너무 커요. 최대 { $most } KiB까지 올릴 수 있어요.
file-too-large-unpacked = 시트나 셀이 너무 많거나, 압축을 푼 크기 { $most } MiB 또는 텍스트 { $text } MiB를 넘어요. 단어를 CSV로 저장해 주세요.
file-no-such-column = 그런 열은 없어요. 제목이나 1~{ $count } 사이의 번호로 알려 주세요.
file-too-many-words = 파일에 단어가 너무 많아요. 최대 { $most }개까지예요.
file-too-many-entries = 파일이 너무 길어요. 중복을 포함해 줄이나 항목은 { $most }개까지예요.
file-not-fetched = Discord에서 파일을 가져오지 못했어요. 다시 시도해 주세요.
file-not-text = 목록으로 읽을 수 없어요. .xlsx 또는 UTF-8 CSV나 텍스트로 저장해 주세요.
file-locked = 이 통합 문서는 암호가 걸려 있거나 옛 .xls 형식이에요. 암호 없는 .xlsx 사본으로 저장해 주세요.
file-encoding = { $name } 인코딩으로 읽었어요. 글자가 이상하면 UTF-8이나 .xlsx로 저장해 주세요.
file-no-words = 그 파일에서 가져올 단어를 찾지 못했어요.

## The coach

place = { $place ->
        [1] 첫째
        [2] 둘째
        [3] 셋째
        [4] 넷째
        [5] 다섯째
        [6] 여섯째
        [7] 일곱째
        [8] 여덟째
        [9] 아홉째
        [10] 열째
        [11] 열한째
       *[12] 열두째
    }
count-in-words = { $count ->
        [0] 영 개
        [1] 한 개
        [2] 두 개
        [3] 세 개
        [4] 네 개
        [5] 다섯 개
        [6] 여섯 개
        [7] 일곱 개
        [8] 여덟 개
        [9] 아홉 개
       *[other] { $count }개
    }
list-comma = {", "}
list-and = { $most }, { $last }
list-or = { $most }, { $last }
sentence-gap = {" "}
step-found = { $guess }에는 정답에 든 것이 { $found } 있어요.
step-bulls = { $guess }에서는 { $bulls }가 나왔어요.
step-no-bulls = 그러면 { $symbols }의 자리는 맞을 수 없어요.
step-no-cows = { $guess }에는 볼이 없으니, 정답에 { $symbol }이(가) 있다면 { $place } 자리여야 해요.
step-only-place = { $symbol }의 자리는 어디일까요?
step-only-digit = { $place } 자리에는 어떤 숫자가 올까요?
step-length = 정답은 딱 { $length }뿐이에요.
step-count = { $guesses }에서 찾은 숫자는 모두 { $found }이므로, 나머지 { $rest }는 { $others } 중에 있어요.
step-count-all = { $guesses }에서 정답의 { $found }를 모두 찾았어요.
step-compare = { $guess }에서는 { $found }, { $other }에서는 { $other_found }를 찾았어요. 공통 부분은 { $shared }이므로, { $lost }가 줄어든 것은 { $own } 대신 { $others }을(를) 썼기 때문이에요.
step-compare-same = { $guess }, { $other } 모두 { $found }를 찾았어요. 공통 부분은 { $shared }이므로, { $own }, { $others } 둘 다 있거나 둘 다 없어요.
step-compare-bulls = { $guess }에서는 { $bulls }, { $other }에서는 { $other_bulls }가 나왔어요. 다른 곳은 { $own }, { $others }뿐이에요.
suppose-in = 정답에 { $symbol }이(가) 있다고 가정해 볼게요.
suppose-out = 정답에 { $symbol }이(가) 없다고 가정해 볼게요.
suppose-at = { $symbol }의 자리가 { $place }라고 가정해 볼게요.
step-impossible = 이러면 모순이에요.
step-too-many = 하지만 그러면 { $found }가 돼요.
step-too-few = 하지만 그러면 많아야 { $found }뿐이에요.
step-refuted = 가정이 틀렸어요.
fact-in = { $subject }: 정답에 있어요.
fact-out = { $subject }: 정답에 없어요.
fact-dud = { $subject }: 아웃이에요.
fact-at = 정답은 { $subject } 꼴이에요.
fact-not-at = { $subject }의 자리는 { $places }가 아니에요.
so-in = 따라서 정답에는 { $subject }이(가) 있어요.
so-out = 따라서 정답에는 { $subject }이(가) 없어요.
so-at = 따라서 정답은 { $subject } 꼴이에요.
so-not-at = 따라서 { $subject }의 자리는 { $places }가 아니에요.
then-in = 그러면 정답에는 { $subject }이(가) 있어야 해요.
then-out = 그러면 정답에는 { $subject }이(가) 없어야 해요.
then-at = 그러면 정답은 { $subject } 꼴일 거예요.
then-not-at = 그러면 { $subject }의 자리는 { $places }가 아닐 거예요.
fact-repeat = 또 하나의 { $symbol }
hint-pattern = 단어 목록을 보니, 결과에 맞는 단어는 모두 { $pattern } 꼴이에요.
hint-somewhere = 어딘가에 들어가는 것: { $symbols }
hint-letter = 하나 알려 드릴게요. { $place } 자리에 { $symbol }이(가) 들어가요. 그러면 { $pattern } 꼴이에요.
hint-forced = 지금까지의 결과에 맞는 후보를 모두 살펴보니, { $place } 자리에는 늘 { $symbol }이(가) 들어가요: { $pattern }
hint-try = { $guess } 어때요?
hint-tests = { $symbols }의 포함 여부를 한 번에 확인할 수 있어요.
hint-could-win = 모든 결과에 맞으니 정답일 수도 있어요.
hint-cannot-win = 정답은 아니지만 결과에서 많은 것을 알 수 있어요.
mistake-duds = { $guess }에서는 이미 아웃으로 밝혀진 { $symbols }에 자리를 낭비했어요.
mistake-clue = { $guess } 추측은 정답일 수 없어요. 정답이라면 { $earlier }의 결과가 { $instead }여야 하는데, 실제로는 { $score }였어요.
mistake-little = { $guess }에서는 새로 확인한 것이 적어요. { $better } 추측이었다면 { $symbols }까지 한 번에 확인할 수 있었어요.
mistake-name = { $lesson ->
        [drop-duds] 아웃을 다시 씀
        [fit-clues] 앞선 결과와 어긋남
       *[test-open] 새로 시험한 것이 적음
    }
lesson-name = { $lesson ->
        [crossing-out] 지우기
        [counting] 세기
        [comparing] 비교하기
        [placing] 자리 찾기
        [supposing] 가정하기
        [drop-duds] 아웃은 빼기
        [fit-clues] 모든 결과에 맞추기
       *[test-open] 새것 시험하기
    }
lesson-text = { $lesson ->
        [crossing-out] 스트라이크와 볼을 더하면 그 추측에서 **찾은** 숫자의 개수예요. 없다고 아는 숫자를 지웠을 때 딱 그만큼 남으면, 남은 숫자는 모두 정답에 있어요.
        [counting] 정답의 숫자는 네 개뿐이에요. 숫자가 겹치지 않는 추측들에서 찾은 개수를 더하면, 아직 안 써 본 숫자 중에 몇 개가 남았는지 알 수 있어요.
        [comparing] 거의 같은 추측 두 개를 찾아보세요. 결과가 다르다면 원인은 바꾼 숫자예요.
        [placing] 스트라이크는 자리까지 맞는 숫자예요. 스트라이크일 수 없는 숫자를 지우면, 남은 숫자는 그 자리가 맞아요. 스트라이크가 없는 추측은 그 숫자들이 어느 자리에 없는지 알려 줘요.
        [supposing] 바로 알 수 없을 때는 숫자 하나가 있다고, 또는 없다고 가정하고 결과를 따라가 보세요. 모순이 생기면 그 반대가 맞아요.
        [drop-duds] 아무것도 맞지 않은 추측의 숫자는 모두 **아웃**이에요. 아웃을 다시 쓰면 그 자리에서는 새로운 것을 확인할 수 없어요.
        [fit-clues] 추측을 내기 전에 그것이 정답이라고 생각해 보세요. 이전 추측에서 모두 같은 결과가 나올까요? 그렇다면 정답일 수 있고, 대개 알아낼 수 있는 것도 많아요.
       *[test-open] 초반에는 순서보다 어떤 숫자가 있는지부터 알아내세요. 별로 맞지 않은 숫자를 섞기만 해서는 알 수 있는 것이 적어요.
    }
lesson-ask-in = 반드시 정답에 있는 숫자는?
lesson-ask-out = 반드시 정답에 없는 숫자는?
lesson-ask-first = 첫째 자리의 숫자는?
lesson-ask-guess = 다음 추측으로 더 좋은 것은?
lesson-right = ✅ 맞아요. 답: { $answer }
lesson-wrong = 아쉬워요. 답: { $answer }
lessons-title = 실력 키우기
lessons-intro = 다섯 가지 추리 방법과 좋은 추측의 세 가지 습관이에요. 하나에 1분이면 되고 연습 문제도 있어요. 단어에도 통해요.
lessons-pick = 레슨 고르기
progress-weeks = 주마다 이긴 게임에서 기준보다 더 쓴 추측 수(일일 퍼즐 포함). 적을수록 좋아요.
progress-better = 최근에는 전보다 **{ $guesses }**회 적은 추측으로 이겼어요.
progress-wins-more = 최근 승률이 { $earlier }%에서 **{ $recent }%**로 올랐어요.
progress-mistake = 가장 필요한 습관: **{ $lesson }**. 최근 게임 중 { $games }판에서 도움이 되었을 거예요.
hint-fitting = { $kind ->
    [common] { $count ->
        [1] 흔한 단어 중에는 후보가 1개뿐이에요.
       *[other] 흔한 단어 중에는 후보가 { $shown }개 남았어요.
    }
    [words] { $count ->
        [1] 가능한 단어는 1개뿐이에요.
       *[other] 가능한 단어가 { $shown }개 남았어요.
    }
   *[numbers] { $count ->
        [1] 가능한 숫자는 1개뿐이에요.
       *[other] 가능한 숫자가 { $shown }개 남았어요.
    }
}
review-coach-against-adversary = 코치는 도망가는 정답을 { $count }번 만에 잡아요: { $guesses }
hint-optimal = { $guess } 어때요? 평균적으로 이보다 빨리 이기는 추측은 없어요.
hint-good = { $guess } 어때요? 최선이라고 증명되지는 않았지만 좋은 추측이에요.
hint-count = 힌트 { $count }번 사용
hint-cost = { hint-count }: 이기면 점수의 { $percent }%를 받아요
hint-cost-in-guesses = { hint-count }: 순위에는 { $guesses }회가 더해져요
hint-cost-and-average = { hint-cost }. 평균에는 { $guesses }회가 더해져요
hint-price = 힌트를 쓰면 평균에도 { $guesses }회가 더해져요.
hint-takers = 힌트를 쓴 사람: { $names }
assist-offer = 어렵다면 도우미가 확실한 것을 색으로 보여 줘요.
assist-legend = 단서로 확실해진 것이에요. 흐리면 없고, 파란색이면 있고, 초록색이면 자리도 맞아요.
assist-price = 타일에 색이 칠해지면 점수는 절반이 돼요. 끌 때까지 계속 켜져 있어요.
assist-price-daily = 풀면 연속 기록이 이어지고 리그 3점을 받아요. 끌 때까지 계속 켜져 있어요.
assist-next-on = 다음 게임부터 도우미가 켜져요. 단서로 확실해진 타일에 색을 칠해 줘요.
assist-next-off = 다음 게임부터 도우미가 꺼져요. 다시 쓰려면 게임판의 버튼을 누르세요.
assist-try-without = 연달아 잘 풀고 있어요! 도우미 없이 해 볼까요? 점수가 두 배예요.
assist-why = 왜 이 색일까요?
assist-why-which = 타일을 고르면 단서로 어떻게 알 수 있는지 보여 드릴게요. 감점은 없어요.
assist-why-out = 모든 결과에 맞는 { $kind ->
        [words] 흔한 단어
       *[numbers] 숫자
    } 중에 { $symbol }이(가) 들어간 것은 없어요.
assist-why-in = 모든 결과에 맞는 { $kind ->
        [words] 흔한 단어
       *[numbers] 숫자
    }에는 전부 { $symbol }이(가) 들어 있어요.
assist-why-placed = { assist-why-in } 위치도 모두 { $place } 자리예요.
review-title = { $secret } 복기
review-skill = 실력 **{ $skill }**/100
review-lucky = 운으로 **{ $guesses }**회 이득
review-unlucky = 불운으로 **{ $guesses }**회 손해
review-praise = 잘했어요. { $guess } 추측으로 후보를 { $before }개에서 { $after }개로 줄였어요.
review-no-guesses = 포기하기 전에 한 번 추측해 보세요. 첫 추측만으로도 후보 대부분이 사라져요.
review-no-mistake = 이 게임에서는 나쁜 습관이 보이지 않아요.
review-others = 다른 게임
review-footer = 실력은 추측의 질, 운은 그 결과를 뜻해요.
review-left = 후보 { $before } → { $after }개
review-coach = 코치: { $guess }
review-coachs-game = 코치는 { $count }번 만에 맞혀요: { $guesses }
chart-title = 남은 후보
chart-guesses = 추측 횟수
chart-player = 플레이어
chart-coach = 코치
chart-alt = 시작할 때와 각 추측 뒤에 남은 후보 수를 나타낸 꺾은선 그래프예요. 플레이어: { $player }. 코치: { $coach }.

## The reversed game

crack-title = { $name } 님의 숫자 맞히기
crack-opening = 위 규칙에 맞는 숫자를 하나 생각하세요. 제가 추측할 테니 판정해 주세요.
crack-guess = 혹시 { $guess }인가요?
crack-legend =
    S(스트라이크): 숫자와 자리가 모두 맞음
    B(볼): 숫자는 맞지만 자리가 다름
crack-cracked = { $count ->
    [1] 한 번에 알아냈어요!
   *[other] { $count }번 만에 알아냈어요!
}
crack-stumped = 모든 판정에 맞는 숫자가 없어요. 판정 하나가 잘못된 것 같아요.
crack-form-title = 생각한 숫자가 뭐였나요?
crack-form-label = 내 숫자: { $symbols }
crack-form-placeholder = 어느 판정이 틀렸는지 알려 드릴게요
crack-number = 생각한 숫자: { $secret }
crack-slip = { $number }회차 { $guess }의 판정을 { $said }라고 했지만, 실제로는 { $right }예요.
crack-no-slip = 판정은 모두 맞았고, 그 숫자는 아직 후보에 있어요. 돌아가서 제 마지막 추측을 다시 세어 보세요.

## moo solve

solve-classic-only = --all, --search 옵션은 서로 다른 숫자 4자리에만 쓸 수 있어요(--leading-zero 여부는 상관없어요).
solve-too-many = 단서는 최대 { $most }개까지예요.
solve-bad-clue = 단서 { $number }: { $cause }
solve-clue-form = 1234=1,0처럼 ‘추측=스트라이크,볼’ 형식으로 써 주세요.
solve-contradiction = { $count ->
    [1] 이 단서에 맞는 정답은 없어요: { $clues }
   *[other] 이 단서들은 서로 모순돼요: { $clues }
}

## Commands, each in at most 100 characters

command-moo = 숫자야구를 해요
command-start = 게임을 시작해요
command-start-game = 숫자 또는 단어 맞히기 (기본값: 숫자)
command-start-length = 숫자 3~6자리, 단어 3~7글자, 목록은 12글자까지
command-language = 단어의 언어
command-start-mode = 혼자(solo) 또는 이 채널의 모두와 함께(channel) (기본값: solo)
command-start-attempts = 추측할 수 있는 횟수 (기본값: 기본 규칙은 10, 단어는 200)
command-start-repeats = 같은 숫자나 글자의 중복 허용 여부 (기본값: 숫자는 불가, 단어는 허용)
command-start-leading-zero = 0으로 시작하는 숫자 허용 여부 (기본값: 불가)
command-start-hard = 모든 추측이 지금까지의 단서와 맞아야 해요
command-start-adversary = 정답이 최대한 도망 다녀요. 점수는 없어요
command-start-private = 게임을 나만 볼 수 있어요
command-start-list = 이 서버의 단어 목록에서 정답을 골라요
command-guess = 정답을 추측해요
command-guess-guess = 추측할 숫자나 단어
command-to = 내 게임 또는 채널 게임 (기본값: 마지막으로 한 게임)
command-board = 내 게임을 보여 줘요
command-giveup = 포기하고 정답을 봐요
command-hint = 나만 보는 힌트. 점수가 4분의 1 줄고, 일일 퍼즐에서는 2회가 더해져요
command-review = 여기서 한 마지막 게임을 코치와 복기해요
command-crack = 숫자를 생각하면 Moo가 맞혀요
command-crack-length = 서로 다른 숫자 3~6자리 (기본값: 4)
command-daily = 오늘의 퍼즐을 풀어요. 모두 같은 문제이고, 도전은 한 번뿐이에요
command-daily-game = 숫자(numbers), 단어(words), 논리 퍼즐(logic) 중 선택 (기본값: numbers)
command-today = 오늘의 퍼즐과 이 서버의 결과를 보여 줘요
command-puzzle = 나만 보는 논리 퍼즐을 원하는 만큼 풀어요
command-puzzle-level = 난이도 (기본값: 보통)
command-duel = 다른 사람이나 Moo에게 기본 규칙의 1:1 대결을 신청해요
command-duel-opponent = 대결을 신청할 상대 (기본값: 여기 있는 누구나)
command-duel-strength = 이 난이도로 Moo와 대결해요
command-duel-pace = live는 한 수에 10분, slow는 하루 (기본값: live)
command-host = 이 채널 사람들이 맞힐 문제를 내요
command-host-game = 숫자 또는 단어 (기본값: 입력한 대로)
command-host-length = 숫자는 3~6자리, 단어는 3~7글자 (기본값: 입력한 길이)
command-race = 레이스를 열어요. 여럿이 같은 정답에 도전해 가장 적은 추측으로 맞히면 이겨요
command-privacy = Moo가 저장한 내 정보를 보거나 내보내거나 삭제해요
command-settings = 내 설정을 바꿔요
command-help = 게임 방법을 한 화면으로 알려 줘요
command-stats = 플레이어의 전적을 보여 줘요
command-stats-player = 전적을 볼 사람 (기본값: 나)
command-leaderboard = 이 서버의 순위표를 보여 줘요
command-leaderboard-board = 순위 기준 (기본값: 점수)
command-leaderboard-period = 집계 기간 (기본값: 전체 기간)
command-leaderboard-game = 숫자(numbers) 또는 단어(words)만 보기 (기본값: 둘 다)
command-season = 시즌 선택 (기본값: 현재 시즌)
command-admin = 이 서버의 Moo를 설정해요
command-admin-settings = 이 서버의 설정을 보여 줘요
command-admin-rules = 기본 규칙을 바꿔요. 옵션이 없으면 Moo의 기본값으로 돌아가요
command-admin-hints = 힌트를 켜거나 꺼요
command-admin-enabled = 켜기(True) 또는 끄기(False)
command-admin-pause = 채널 게임에서 같은 사람의 추측 사이에 대기 시간을 둬요
command-admin-pause-seconds = 대기 시간(초). 0이면 대기 없음
command-admin-channel = 게임을 시작할 수 있는 채널을 골라요. 하나도 고르지 않으면 어디서나 시작할 수 있어요
command-admin-channel-channel = 대상 채널(스레드 포함)
command-admin-channel-allowed = 목록에 추가(True) 또는 목록에서 빼기(False) (기본값: 추가)
command-admin-daily = 일일 퍼즐과 어제의 결과를 하루에 한 번 게시해요
command-admin-daily-channel = 게시할 곳 (기본값: 이 채널)
command-admin-daily-hour = 올릴 시각, 서버 시간대 기준 0~23 (기본값: 이전 그대로 또는 0)
command-admin-daily-role = 게시물에서 멘션할 역할
command-admin-timezone = 이 서버의 날짜가 바뀌는 시간대를 정해요
command-admin-timezone-zone = 큰 도시 이름이나 그곳의 현재 시각(예: 14:35)
command-admin-language = 공개 게임판과 단어의 언어를 골라요
command-admin-language-language = 언어
command-admin-end = 이 채널에서 멈춰 있는 게임, 대결, 레이스를 끝내요
command-admin-end-player = 개인 게임이나 대결을 끝낼 플레이어 (기본값: 채널의 게임이나 레이스)
command-admin-remove = 플레이어를 이 서버의 순위표에서 제외해요
command-admin-player = 플레이어
command-cup = 이 서버의 대회에 참가하거나 순위를 봐요
command-admin-cup = 대회를 열어요. 같은 문제를 각자 편할 때 풀어요
command-admin-cup-name = 대회 이름
command-admin-cup-rounds = 문제 수 (기본값: 5)
command-admin-cup-hours = 진행 시간 (기본값: 48시간)
command-admin-cup-starts-in = 몇 시간 뒤에 시작할지 (기본값: 지금)
command-admin-ban = 이 서버에서 플레이어의 Moo 이용을 금지해요
command-admin-unban = 이용 금지를 풀어요
command-admin-season = 새 시즌을 시작해요. 지난 시즌도 계속 볼 수 있어요
command-admin-export = 순위를 CSV 파일로 받아요
command-admin-word = 단어를 금지하거나 사전에 없는 단어를 허용해요
command-admin-word-word = 대상 단어
command-admin-word-rule = 금지, 허용 또는 되돌리기
command-admin-upload = 직접 만든 단어 목록을 추가하거나 바꿔요. 어느 언어의 글자든 괜찮아요
command-admin-upload-name = 플레이어가 고를 때 보게 될 목록 이름
command-admin-upload-file = 텍스트, CSV, .xlsx: 단어만, 또는 단어 열과 뜻 열
command-admin-upload-header = 첫 행이 제목인지 여부 (기본값: Moo가 판단)
command-admin-upload-column = 단어가 있는 열의 제목이나 번호
command-admin-delete-list = 이 서버의 단어 목록 하나를 삭제해요

## The terminal

terminal-intro =
    숫자야구: 추측에 대한 판정을 보고 정답을 찾아보세요.
    숫자나 글자가 맞고 자리도 맞으면 S(스트라이크), 자리만 다르면 B(볼)예요.
    하나도 맞지 않으면 아웃이고, 그 숫자나 글자는 모두 정답에 없어요.
    힌트를 받으려면 ?, 정답을 보려면 /giveup 명령어를 입력하세요.
terminal-ask-kind = 숫자는 numbers, 단어는 words를 입력하세요. [numbers]
terminal-bad-kind = numbers 또는 words를 입력해 주세요.
terminal-ask-length = 몇 글자로 할까요({ $least }~{ $most })? [{ $default }]
terminal-ask-secret = 정답(화면에 보이지 않아요):
terminal-prompt = { $number }회차, { $left }>
terminal-ask-again = 한 판 더 할까요? [y/N]
terminal-ask-again-or-review = 한 판 더 할까요? [y/N, 복기하려면 r]
terminal-hint-more = 한 번 더 ?를 입력하면 좋은 추측을 알려 드려요.
terminal-crack-intro =
    이 조건에 맞는 숫자를 생각하세요. 제가 추측하면 스트라이크(숫자와 자리가
    모두 맞음)와 볼(숫자는 맞지만 자리가 다름)의 개수를 1 2처럼 차례로
    입력해 주세요. 아웃은 0 0이에요. 되돌리려면 u를 입력하세요.
terminal-crack-prompt = { $number }회차: 혹시 { $guess }인가요?
terminal-bad-score = 1 2처럼 스트라이크와 볼의 개수를 차례로 입력해 주세요.
terminal-impossible-score = 그런 판정이 나오는 숫자는 없어요. 다시 세어 보세요.
terminal-bad-answer = 네(y) 또는 아니요(n)를 입력해 주세요.
terminal-yes = 네
terminal-no = 아니요
terminal-bye = 플레이해 줘서 고마워요!

## The page of the demo.

demo-about = 가상의 서버에서 실제 봇이 돌아가고 있어요. 이 페이지는 Discord를 흉내만 낸 거예요. (sim)이 붙은 플레이어는 가상이고, 아무것도 저장되지 않아요.
demo-tip = 카드에서 퍼즐을 누르거나 /를 입력해 명령어를 보세요. 대결을 해 보려면 Friend에게 도전한 뒤 Friend로 바꿔 플레이하세요.
demo-person = 플레이어
demo-language = 언어
demo-dark = 어두운 테마
demo-phone = 휴대폰 너비
demo-next-day = 다음 날
demo-direct = Moo와의 DM
demo-type = /를 입력하면 Moo의 명령어가 나와요
demo-private = 나에게만 보여요
demo-thinking = 생각 중…
demo-refused = Discord라면 거부했을 거예요:
demo-unanswered = Moo가 응답하지 않았어요.
demo-stopped = 데모가 끝났어요. 다시 하려면 moo demo를 실행하세요.
demo-send = 보내기
demo-no-messages = 알림은 여기로 와요. /moo settings에서 켤 수 있어요.
