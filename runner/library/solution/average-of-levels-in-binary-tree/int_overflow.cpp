// judge: expect RE, WA
// Sums a level in an int.
class Solution {
 public:
  vector<double> averageOfLevels(TreeNode* root) {
    vector<double> means;
    for (vector<TreeNode*> level = {root}; !level.empty();) {
      vector<TreeNode*> below;
      int sum = 0;
      for (TreeNode* node : level) {
        sum += node->val;
        if (node->left) below.push_back(node->left);
        if (node->right) below.push_back(node->right);
      }
      means.push_back(static_cast<double>(sum) / level.size());
      level = below;
    }
    return means;
  }
};
