explain-blocks-another-way = { $at }의 { $door } 문이 다른 길을 막습니다.
explain-blocks-further-on = 더 가면 { $at }의 { $door } 문이 길을 막습니다.
explain-blocks-the-way = { $at }의 { $door } 문이 길을 막습니다.
explain-circle-of-many = 순환입니다. 이 열쇠들 중 어느 것도 먼저 얻을 수 없습니다.
explain-circle-of-one = 순환입니다. 열쇠가 자기 문 뒤에 갇혀 있습니다.
explain-circle-of-two = 순환입니다. 두 열쇠 중 어느 것도 먼저 얻을 수 없습니다.
explain-decoy = { $key } 열쇠는 미끼입니다. { $door } 문은 지름길처럼 보이지만, 열쇠를 가지러 가는 시간이 아끼는 시간보다 깁니다.
explain-decoy-with-route = { $key } 열쇠는 미끼입니다. { $door } 문은 지름길처럼 보이지만, 그 문을 지나면 빨라야 { $minutes }분으로 { $more }분 더 걸립니다.
explain-door-avoidable = { $at }의 { $door } 문은 돌아서 지나갈 수 있습니다.
explain-door-leads-nowhere = { $at }의 { $door } 문은 어디로도 이어지지 않습니다.
explain-doors-avoidable = 돌아서 지나갈 수 있는 문이 { $doors }개 있습니다: { $places }.
explain-doors-or = { $first } 또는 { $second }
explain-doors-shut = { $doors } 문을 열 수 없음
explain-doors-without-keys = { $doors } 문에 맞는 열쇠가 없습니다.
explain-effect-escapes = { $from } → { $minutes }분: 탈출
explain-effect-longer = { $from } → { $minutes }분: 길어짐
explain-effect-no-escape = { $from } → 탈출 불가
explain-effect-no-route = 경로 없음
explain-effect-same = 시간 변화 없음
explain-effect-shorter = { $from } → { $minutes }분: 짧아짐
explain-effect-still-no-route = 여전히 경로 없음
explain-effect-too-slow = { $from } → { $minutes }분: 늦음
explain-equal-to-t = 최단 경로가 { $minutes }분으로 t와 정확히 같습니다. 같으면 늦은 것입니다. t분보다 적게 걸려야 합니다.
explain-escapes = { $minutes }분 만에 탈출
explain-every-copy-walled-in = { $key } 열쇠는 모두 벽에 갇혀 있습니다
explain-every-key-needed = 모든 열쇠가 필요합니다.
explain-every-letter-needed = 열쇠가 종류별로 하나씩 필요합니다.
explain-floor-unreachable = 갈 수 없는 빈칸이 { $cells }개 있습니다.
explain-huge-deadline = 사실상 제한 시간 없음
explain-key-absent = { $key } 열쇠가 없습니다
explain-key-behind = { $key } 열쇠는 { $doors } 뒤에 있습니다
explain-key-past-exit = { $key } 열쇠로 가려면 출구를 지나야만 합니다
explain-key-skippable = { $key } 열쇠는 건너뛸 수 있습니다. 이 열쇠 없이도 { $minutes }분에 탈출하므로 늦지 않습니다.
explain-key-walled-in = { $at }의 { $key } 열쇠는 벽에 갇혀 있습니다
explain-keys-not-needed =
    { $count ->
        [1] { $keys } 열쇠는 필요하지 않습니다. 없어도 똑같이 빠릅니다.
       *[other] { $keys } 열쇠는 각각 필요하지 않습니다. 그중 어느 하나가 없어도 똑같이 빠릅니다.
    }
explain-keys-without-doors = { $keys } 열쇠에 맞는 문이 없습니다.
explain-least-deadline = 탈출할 수 있는 가장 작은 t는 { $deadline }입니다.
explain-leg = { $from }에서 { $to }까지 { $minutes }분.
explain-locked-out = 문에 막힘
explain-many-doors-shut = 열 수 없는 문이 여럿 있음
explain-missing = { $tile }({ $symbol }) 타일이 없습니다. 하나 놓으세요.
explain-missing-both = 시작점과 출구 없음
explain-missing-one = { $tile } 없음
explain-more-than-t = 최단 경로는 { $minutes }분인데, t = { $deadline }에서는 { $most }분까지만 허용되므로 { $excess }분 늦습니다.
explain-needs = { $minutes }분이 걸리는데, { $deadline }분이 되기 전에 나가야 합니다
explain-no-door-helps = 문이 다 열려도 나갈 수 없음
explain-none-to-spare = 여유 없음, { $deadline }분부터는 늦음
explain-obstacles-and = { $first }. { $second }
explain-obstacles-comma = { $first }. { $second }
explain-order = 열쇠를 { $order } 순서로 줍는 최단 경로가 있습니다.
explain-order-of-none = 열쇠를 줍지 않는 최단 경로가 있습니다.
explain-order-of-one = { $key } 열쇠를 줍는 최단 경로가 있습니다.
explain-other-doors = 다른 문
explain-place = { $at }
explain-repair-build-wall = { $at }에 벽 세우기
explain-repair-build-walls = 벽 { $walls }개 세우기({ $places })
explain-repair-deadline = t = { $deadline } 설정
explain-repair-many = { $cells }칸 바꾸기
explain-repair-move = { $thing } 옮기기({ $from } → { $to })
explain-repair-nothing = 바꾸지 않음
explain-repair-outcome = { $minutes }분 만에 탈출.
explain-repair-outcome-with-tradeoffs = { $minutes }분 만에 탈출. { $tradeoffs }.
explain-repair-put = { $at }에 { $thing } 놓기
explain-repair-remove = { $at }의 { $thing } 없애기
explain-repair-remove-wall = { $at }의 벽 없애기
explain-repair-remove-walls = 벽 { $walls }개 없애기({ $places })
explain-repair-replace = { $at }의 { $old } 대신 { $thing } 놓기
explain-repair-replace-wall = { $at }의 벽 대신 { $thing } 놓기
explain-repairs-ran-out = 수정안을 찾다가 계산 한도에 이르렀으므로 더 작은 수정안이 있을 수도 있습니다.
explain-things-unreachable = { $things }에는 갈 수 없습니다.
explain-tightest-deadline = 가장 빠듯한 t는 { $deadline }입니다.
explain-to-spare = { $spare }분 여유, { $deadline }분부터는 늦음
explain-too-many = { $excess }분 초과, { $deadline }분부터는 늦음
explain-too-slow = 너무 늦음: { $minutes }분
explain-tradeoff-deadline = t가 커짐
explain-tradeoff-door = 문 하나를 건너뛸 수 있게 됨
explain-tradeoff-extra-key = 열쇠가 하나 늘어남
explain-tradeoff-key-place = 열쇠 위치가 바뀜
explain-tradeoff-nothing = t, 열쇠, 문, 순서는 그대로
explain-tradeoff-order = 열쇠 순서가 바뀜
explain-tradeoff-thing = 열쇠나 문이 하나 없어짐
explain-unfinished = 아직 완성되지 않은 레벨
explain-walled-off = 벽에 막힘
explain-walls-and-doors = 시작점과 출구 사이를 벽이 적어도 { $walls }개 막고 있습니다: { $places }. 이 벽을 없애도 죄수는 문에 막혀 나가지 못합니다.
explain-walls-in-the-way =
    { $walls ->
        [1] 시작점과 출구 사이를 막는 벽은 { $walls }개뿐입니다: { $places }.
       *[other] 시작점과 출구 사이를 벽이 적어도 { $walls }개 막고 있습니다: { $places }.
    }
