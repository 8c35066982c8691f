# judge: expect WA
# Rounds a negative quotient away from zero.
class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        stack: list[int] = []
        for token in tokens:
            if token == "+":
                stack.append(stack.pop() + stack.pop())
            elif token == "*":
                stack.append(stack.pop() * stack.pop())
            elif token == "-":
                right = stack.pop()
                stack[-1] -= right
            elif token == "/":
                right = stack.pop()
                stack[-1] = stack[-1] // right
            else:
                stack.append(int(token))
        return stack[0]
