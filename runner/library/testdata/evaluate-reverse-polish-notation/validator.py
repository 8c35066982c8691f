# Evaluates the expression, and checks each token and each intermediate value.
NUMBERS = {str(value) for value in range(-200, 201)}


class Validator:
    def validate(self, tokens: list[str]) -> str:
        stack: list[int] = []
        for token in tokens:
            if token in NUMBERS:
                stack.append(int(token))
                continue
            if token not in ("+", "-", "*", "/"):
                return "a token must be an operator or an integer from -200 to 200"
            if len(stack) < 2:
                return "an operator needs two operands"
            right, left = stack.pop(), stack.pop()
            if token != "/":
                value = {"+": left + right, "-": left - right, "*": left * right}[token]
            elif right:
                value = int(left / right)
            else:
                return "a divisor must not be zero"
            if not -(2**31) <= value < 2**31:
                return "every intermediate value must fit a 32-bit integer"
            stack.append(value)
        return "" if len(stack) == 1 else "the expression must leave exactly one value"
