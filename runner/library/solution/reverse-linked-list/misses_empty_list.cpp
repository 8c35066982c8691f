// judge: expect RE
// Looks at the second node without checking that there is a first.
class Solution {
 public:
  ListNode* reverseList(ListNode* head) {
    if (!head->next) return head;
    ListNode* result = reverseList(head->next);
    head->next->next = head;
    head->next = nullptr;
    return result;
  }
};
