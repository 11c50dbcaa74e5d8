cli-add-to-stream = --add-to에는 `-` 말고 파일 이름이 필요합니다
cli-added = { $path }에 레벨 { $levels }개를 추가했습니다.
cli-already-added = { $path }에 이미 이 입력이 있습니다.
cli-area-outside = { $level }: { $flag } 영역({ $area })이 레벨을 벗어납니다
cli-backup-exists = { $name }: 경고: 이 파일은 저장이 중단된 적이 있어 손상되었을 수 있습니다. 이전 내용은 { $backup }에 있습니다. 복구하려면 백업으로 덮어쓰고, 파일에 문제가 없다면 백업을 지우세요.
cli-bad-input =
    { $path }:{ $line }:{ $column }: 오류: { $message }
    { $excerpt }
cli-best-routes = 최단 경로는 { $routes }개입니다.
cli-built-without-editor = 이 빌드에는 편집기가 없습니다
cli-cannot-add =
    { $loss }.
    아무것도 추가하지 않았습니다. --add-to에 다른 파일을 지정하세요.
cli-cannot-complete = { $label }: 완성할 수 없습니다. { $why }.
cli-cannot-tune = { $label }: { $aim }에 실패했습니다. { $why }.
cli-closed-pipe = 파이프가 닫혔습니다
cli-completing = 완성하는 중
cli-deadline-dropped = keymaze: 경고: 이 형식에는 제한 시간 t가 없어서, 원래는 늦던 { $label }에서 이제 { $minutes }분에 탈출할 수 있습니다
cli-drawing = 그리는 중
cli-edits = { $label }: { $edits }곳을 고쳤습니다.
cli-exporting = 내보내는 중
cli-file-before-command = 파일과 --level 옵션은 명령 뒤에 와야 합니다. 예: `keymaze solve input.txt`
cli-flag-goes-to-program = keymaze: 참고: { $flag } 옵션은 테스트할 프로그램에 전달됩니다. keymaze에 주려면 `--` 앞에 쓰세요
cli-found-fewer = { $label }: 경고: 요청한 { $wanted }개 중 { $results }개만 찾았습니다
cli-generating = 생성하는 중
cli-goals-dropped = keymaze: 경고: 채점 입력에는 목표를 저장할 수 없어서 목표 { $goals }개가 빠집니다. .ron 파일에는 목표가 남습니다
cli-interrupts = Ctrl+C 처리기를 설정할 수 없습니다: { $cause }
cli-judging = 채점하는 중
cli-level-warning = { $label }: 경고: { $warning }
cli-located-warning = { $path }:{ $line }:{ $column }: 경고: { $message }
cli-looking-for-easier = 더 쉬운 퍼즐을 찾는 중
cli-lost-comments = 주석
cli-lost-cover = 팩의 제목과 만든 이
cli-lost-hints = 힌트
cli-lost-names = 레벨 이름
cli-measured-as-if = t = { $deadline } 기준으로 측정했습니다.
cli-mirrored-walls = { $label }: 경고: 대칭을 지키려고, 영역 밖의 벽과 짝을 이루는 벽은 다시 그리지 않았습니다
cli-misses-goal = { $level }: 목표에 맞지 않습니다. { $misses }
cli-missing-both = { $level }: 경고: 시작점과 출구가 없어서 탈출할 수 없습니다
cli-missing-one = { $level }: 경고: { $tile } 타일이 없어서 탈출할 수 없습니다
cli-most-routes = 최단 경로가 { $routes }개 이상입니다.
cli-nearest = keymaze가 찾은 가장 가까운 퍼즐은 조건을 바꾼 것입니다: { $concessions }.
cli-nearest-with-more-walls = keymaze가 찾은 가장 가까운 퍼즐은 조건을 바꾼 것입니다: { $concessions }. 벽을 더 그리거나 --redraw 옵션을 쓰세요.
cli-no-editor =
    { $why }.
    터미널에서는 `keymaze solve FILE` 명령으로 레벨을 풀 수 있습니다.
cli-no-such-level = { $number }번 레벨은 없습니다. { $path }에는 레벨이 { $levels }개 있습니다
cli-no-tests = { $path }에는 사용할 수 있는 테스트가 없습니다
cli-not-a-cell = 행과 열을 1부터 세어 적어야 합니다. 예: 3,5
cli-not-a-move = { $number }번째 이동이 `{ $shown }`입니다. 이동은 U, D, L, R 중 하나입니다
cli-not-a-tile = `floor`, `wall`, 열쇠 a-j, 문 A-J 중 하나여야 합니다. 시작점이나 출구에는 --move 옵션을 쓰세요
cli-not-an-area = 위 행, 왼쪽 열, 아래 행, 오른쪽 열을 1부터 세어 적어야 합니다. 예: 1,1,3,15
cli-not-megabytes = MB 단위의 1 이상인 정수여야 합니다. 예: 32
cli-not-minutes = 1 이상의 정수여야 합니다
cli-not-minutes-or-longest = 1 이상의 정수이거나 `longest`여야 합니다
cli-not-seconds = 0보다 큰 초 단위의 수여야 합니다
cli-not-slack = 0부터 1000000000까지의 정수이거나 `fair`여야 합니다
cli-note = keymaze: 참고: { $note }
cli-note-per-file = keymaze: 참고: { $note }(--per-file)
cli-nothing-to-move = { $level }: { $at }에는 옮길 열쇠, 문, 시작점, 출구가 없습니다
cli-one-level-only = keymaze: 참고: { $judge } 형식에는 레벨이 하나만 들어갑니다. 저격 데이터를 모두 받으려면 `--output FILE.ron` 옵션을 붙이세요
cli-output = 결과를 출력할 수 없습니다: { $cause }
cli-passes = { $path } 프로그램은 통과했습니다. 틀린 코드라는 것을 안다면, 이 명령으로 반례 레벨을 추가할 수 있습니다: { $command }
cli-program-note = { $path }: 참고: { $note }
cli-program-warning = { $path }: 경고: { $warning }
cli-progress = { $activity }: { $percent }%, { $seconds }초. Ctrl+C로 멈춥니다.
cli-progress-time = { $activity }: { $seconds }초. Ctrl+C로 멈춥니다.
cli-repair = 수정안: { $repair }. { $outcome }
cli-route = 경로 { $rival }({ $roles }).
cli-search-size = 평범한 BFS는 열쇠 집합 { $key_sets }가지에 걸쳐 상태 { $states }개를 방문하며, 1분에 많아야 { $widest }개입니다.
cli-skipped-level = { $level }: 경고: 채점 사이트가 허용하지 않는 레벨이라 건너뛰었습니다: { $objections }
cli-solving = 푸는 중
cli-style-ignored = { $label }: 경고: --redraw 또는 --route 없이는 --style 옵션이 아무 효과가 없습니다
cli-testing = 테스트하는 중
cli-texts-dropped = keymaze: 경고: 채점 입력에 저장할 수 없는 내용({ $lost })은 뺐습니다. .ron 파일에는 남습니다
cli-tracing = 추적하는 중
cli-tuning = 조정하는 중
cli-unwritable = { $path }에 쓸 수 없습니다: { $why }
cli-verdict = { $level }: { $headline }.
cli-warning = keymaze: 경고: { $warning }
cli-what-if = { $level }: { $now }. 결과가 달라지는 칸에는 새 소요 시간이 나오고, 경로가 없어지면 - 표시가 나옵니다.
cli-would-lose =
    { $loss }.
    아무것도 쓰지 않았습니다. 다른 이름을 고르거나, 그래도 괜찮다면 --force 옵션을 붙이세요.
cli-wrong-answer-file = { $path }: 경고: 이 파일에 틀린 답이 있어서 keymaze가 직접 구한 답을 대신 사용합니다
cli-wrote-tests = 입력 파일 { $input_files }개와 답을 { $path }에 썼습니다.
