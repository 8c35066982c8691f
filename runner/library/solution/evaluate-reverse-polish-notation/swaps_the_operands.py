# judge: expect WA, RE
# Subtracts the first operand from the second.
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
                stack[-1] = right - stack[-1]
            elif token == "/":
                right = stack.pop()
                stack[-1] = int(stack[-1] / right)
            else:
                stack.append(int(token))
        return stack[0]
