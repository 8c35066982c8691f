# The lists belong to one tree if a stack can turn the preorder into the inorder.
class Validator:
    def validate(self, preorder: list[int], inorder: list[int]) -> str:
        waiting = inorder[::-1]
        stack = []
        for value in preorder:
            stack.append(value)
            while stack and waiting and stack[-1] == waiting[-1]:
                stack.pop()
                waiting.pop()
        return "preorder and inorder must be traversals of one tree" if stack or waiting else ""
