// judge: expect RE
// Numbers the nodes as in a binary heap, which overflows in a deep tree.
class Codec {
 public:
  string serialize(TreeNode* root, long long position = 1) {
    if (root == nullptr) return "";
    return to_string(position) + " " + to_string(root->val) + " " +
           serialize(root->left, 2 * position) + serialize(root->right, 2 * position + 1);
  }

  TreeNode* deserialize(string data) {
    istringstream in(data);
    map<long long, TreeNode*> nodes;
    long long position;
    for (int value; in >> position >> value;) {
      nodes[position] = new TreeNode(value);
      if (position == 1) continue;
      TreeNode* parent = nodes[position / 2];
      (position % 2 ? parent->right : parent->left) = nodes[position];
    }
    return nodes[1];
  }
};
