// judge: expect TLE
// Walks the sorted part from its start for every node.
class Solution {
 public:
  ListNode* sortList(ListNode* head) {
    ListNode front;
    while (head != nullptr) {
      ListNode* node = head;
      head = head->next;
      ListNode* before = &front;
      while (before->next != nullptr && before->next->val < node->val) before = before->next;
      node->next = before->next;
      before->next = node;
    }
    return front.next;
  }
};
