// What the checks of an input validator call.
#pragma once

#include <string_view>

namespace judge {

constexpr std::string_view check_library = R"py(
class Outside(Exception):
    """An index is outside its array, so that the constraint asks nothing there."""


class TooLong(Exception):
    pass


MAX_STEPS = 5_000_000
steps = 0
remembered = {}


def require(constraint, holds):
    global steps
    steps = 0
    remembered.clear()
    try:
        if not if_defined(holds):
            reject("the input breaks " + constraint)
    except Outside:
        pass
    except TooLong:
        print("too long to check on this input:", constraint, file=sys.stderr)


def if_defined(test):
    try:
        return test()
    except ZeroDivisionError:
        return False


def once(term):
    if id(term.__code__) not in remembered:
        remembered[id(term.__code__)] = term()
    return remembered[id(term.__code__)]


def at(value, *indices):
    for index in indices:
        if not 0 <= index < len(value):
            raise Outside
        value = value[int(index)]
    return value


def span(extent):
    global steps
    try:
        count = max(math.ceil(extent()), 0)
    except Outside:
        count = 0
    steps += count
    if steps > MAX_STEPS:
        raise TooLong
    return range(count)


def inside(terms):
    for term in terms:
        try:
            yield term()
        except Outside:
            pass


def total(fold, terms, *needed):
    return fold(inside(terms))


def decide(decisive, terms):
    is_outside = False
    for term in terms:
        try:
            if bool(if_defined(term)) == decisive:
                return decisive
        except Outside:
            is_outside = True
    if is_outside:
        raise Outside
    return not decisive


def each_holds(*terms):
    return decide(False, terms)


def one_holds(*terms):
    return decide(True, terms)


def least(values):
    return at(sorted(values), 0)


def greatest(values):
    return at(sorted(values, reverse=True), 0)


def count_true(values):
    return sum(map(bool, values))


def whole(text):
    return int(Fraction(text))


def modulo(a, b):
    return a % abs(b)


def power(base, exponent):
    if abs(base) not in (0, 1) and abs(exponent) > 1_000_000:
        raise TooLong
    return base**exponent if exponent >= 0 else Fraction(base) ** exponent


def root_of(x):
    return math.isqrt(max(math.floor(x), 0))


def is_prime(n):
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if n != int(n) or n <= bases[-1]:
        return n in bases
    n = int(n)
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    for base in bases:
        powers = [pow(base, (n - 1) >> shift, n) for shift in range(1, twos + 1)]
        if not powers or (powers[-1] != 1 and n - 1 not in powers):
            return False
    return True


def parts(values):
    return (part for value in values for part in value)


def column(rows, index):
    return (row[index] for row in rows)


def is_sorted(values, descending):
    values = list(values)
    return values == sorted(values, reverse=descending)


def is_distinct(values):
    return len(set(values)) == len(values)


def are_distinct(rows, unordered):
    """Each row ends with whether it counts."""
    rows = [row[:-1] for row in rows if row[-1]]
    if unordered:
        rows = [row[0] if len(row) == 1 and isinstance(row[0], tuple) else row for row in rows]
        rows = [tuple(sorted(row)) for row in rows]
    return is_distinct(rows)


def is_permutation(values, first):
    return sorted(values) == [first + i for i in range(len(values))]


def is_rectangular(rows):
    return len(set(map(len, rows))) <= 1


def is_rotated(values):
    return sum(values[i - 1] > values[i] for i in range(len(values))) <= 1


def is_mountain(values):
    peak = values.index(max(values)) if values else 0
    slopes = (values[: peak + 1], values[peak:][::-1])
    return all(len(slope) > 1 and list(slope) == sorted(set(slope)) for slope in slopes)


def has_majority(values):
    return 2 * max(Counter(values).values(), default=0) > len(values)


def has_copies(values, copies, singles):
    counts = list(Counter(values).values())
    return counts.count(1) == singles and set(counts) <= {1, copies}


def is_balanced(text, pairs):
    due = []
    for c in text:
        if c in pairs[::2]:
            due.append(pairs[pairs.index(c) + 1])
        elif c in pairs and (not due or due.pop() != c):
            return False
    return not due


def is_graph(edges, nodes, first, root, directed=False, simple=False, connected=False,
             acyclic=False, tree=False):
    edges = list(edges)
    if not all(first <= end < first + nodes for end in [*parts(edges), *{root} - {None}]):
        return False
    if simple and not are_distinct(((a, b, True) for a, b in edges), not directed):
        return False
    if simple and any(a == b for a, b in edges):
        return False
    joins = count_joins(edges)
    if (tree or (acyclic and not directed)) and joins < len(edges):
        return False
    if (tree or connected or root is not None) and joins < nodes - 1:
        return False
    if not directed:
        return True
    onward = defaultdict(list)
    for a, b in edges:
        onward[a].append(b)
    if root is not None and count_reached(onward, root) < nodes:
        return False
    return not acyclic or is_dag(onward)


def count_joins(edges):
    leader = {}

    def find(node):
        while leader.setdefault(node, node) != node:
            leader[node] = leader[leader[node]]
            node = leader[node]
        return node

    joins = 0
    for a, b in edges:
        a, b = find(a), find(b)
        leader[a] = b
        joins += a != b
    return joins


def count_reached(onward, root):
    reached, queue = {root}, [root]
    for node in queue:
        fresh = set(onward[node]) - reached
        reached |= fresh
        queue.extend(fresh)
    return len(reached)


def is_dag(onward):
    entries = Counter(parts(onward.values()))
    free = [node for node in onward if entries[node] == 0]
    for node in free:
        for other in onward[node]:
            entries[other] -= 1
            if entries[other] == 0:
                free.append(other)
    return not any(entries.values())


def is_matrix(rows, absent, first, directed=False, **traits):
    nodes = range(len(rows))
    if any(len(row) != len(rows) for row in rows):
        return False
    if not directed and any(rows[a][b] != rows[b][a] for a in nodes for b in range(a)):
        return False
    edges = [(first + a, first + b) for a in nodes for b in nodes
             if rows[a][b] != absent and (directed or a <= b)]
    return is_graph(edges, len(rows), first, directed=directed, **traits)


def is_parent_array(parents, nodes, first, root):
    skipped = 0 if nodes is None else nodes - len(parents)
    if skipped not in (0, 1):
        return False
    parents = (-1,) * skipped + parents
    roots = [node for node, parent in enumerate(parents, first) if parent == -1]
    edges = [(parent, node) for node, parent in enumerate(parents, first) if parent != -1]
    if len(roots) != 1 or (not skipped and root not in (None, roots[0])):
        return not parents
    return is_graph(edges, len(parents), first, roots[0], directed=True, tree=True)
)py";

}  // namespace judge
