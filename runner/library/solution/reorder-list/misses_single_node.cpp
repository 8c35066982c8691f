// judge: expect RE
// Ends the list at the last node that it moved, though a list of one node moves none.
class Solution {
 public:
  void reorderList(ListNode* head) {
    vector<ListNode*> nodes;
    for (; head; head = head->next) nodes.push_back(head);
    ListNode* last = nullptr;
    for (int i = 0, j = nodes.size() - 1; i < j; ++i, --j) {
      nodes[i]->next = nodes[j];
      last = nodes[j]->next = nodes[i + 1];
    }
    last->next = nullptr;
  }
};
