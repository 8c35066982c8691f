// judge: expect TLE
// Measures the deeper subtree a second time, at every level.
class Solution {
 public:
  int maxDepth(TreeNode* root) {
    if (!root) return 0;
    if (maxDepth(root->left) > maxDepth(root->right)) return 1 + maxDepth(root->left);
    return 1 + maxDepth(root->right);
  }
};
