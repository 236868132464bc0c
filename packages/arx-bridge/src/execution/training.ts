/** Touches most of the language that every known runtime has, and prints the same each time. */
const PROGRAM = `struct Point {
    x: i32
    y: i32
}
func Point.shift(by) {
    self.x = self.x + by
    return self
}
func factorial(n) {
    if (n <= 1) {
        return 1
    } else {
        return n * factorial(n - 1)
    }
}
var total = 0
func main() {
    var point = Point { x: 1, y: 2 }
    point.shift(2.5)
    var items = [3, 1, 2]
    append(items, -4)
    items[0] = items[1] % 2
    for item in items {
        total = total + item / 2
    }
    for i in 0..3 {
        if (i == 1 || !(i != 2) && true) {
            continue
        }
        printNoNewLine(i)
    }
    while (total < 10) {
        total += 1
        if (total >= 8) {
            break
        }
    }
    var doubled = mapArr(items, func(item) { return item * 2 + total })
    var kept = filter(doubled, func(item) { return item > 0 })
    print(reduce(sort(kept, func(a, b) { return a - b }), func(a, b) { return a + b }, 0))
    var map = newMap()
    mapSet(map, "key", point.x)
    print(toJson([mapGet(map, "key"), mapHas(map, "key"), mapKeys(map), fromJson("[1, null]")]))
    var text = toUpper(trim(" a,b ")) + "\\n" + toString(factorial(5)) + readLine()
    print(join(split(replace(text, "A", "c"), ","), "-") + substring(text, 0, 1) + len(text))
    print(max(floor(sqrt(pow(2, 5))), abs(round(toDouble("1.5")))) + toInt("2"))
    print(contains(text, "B"))
    try {
        throw "caught"
    } catch (error) {
        print(error)
    }
    throw "the end"
}
`;

/** The program that a mode is warmed on. Its answer must differ from the answer to an empty file. */
export function trainingProgram(mode: string): string {
  return mode === "run" ? PROGRAM : `${PROGRAM}var unfinished = (`;
}
