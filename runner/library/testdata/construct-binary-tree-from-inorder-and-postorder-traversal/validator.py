# The orders belong to one tree exactly when a stack can turn inorder into postorder.
class Validator:
    def validate(self, inorder: list[int], postorder: list[int]) -> str:
        stack = []
        done = 0
        for value in inorder:
            stack.append(value)
            while stack and stack[-1] == postorder[done]:
                stack.pop()
                done += 1
        return "no tree has both traversals" if stack else ""
