// judge: expect TLE
// Moves the last node k times.
class Solution {
 public:
  ListNode* rotateRight(ListNode* head, int k) {
    if (!head || !head->next) return head;
    for (; k > 0; --k) {
      ListNode* before = head;
      while (before->next->next) before = before->next;
      before->next->next = head;
      head = before->next;
      before->next = nullptr;
    }
    return head;
  }
};
