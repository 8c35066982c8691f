# judge: expect WA, RE
# Takes a negative number for a subtraction.
class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        stack: list[int] = []
        for token in tokens:
            if token == "+":
                stack.append(stack.pop() + stack.pop())
            elif token == "*":
                stack.append(stack.pop() * stack.pop())
            elif token[0] == "-":
                right = stack.pop()
                stack[-1] -= right
            elif token == "/":
                right = stack.pop()
                stack[-1] = int(stack[-1] / right)
            else:
                stack.append(int(token))
        return stack[0]
