// judge: expect RE
// Reads both heads when only one of the lists is empty.
class Solution {
 public:
  ListNode* mergeTwoLists(ListNode* list1, ListNode* list2) {
    if (!list1 && !list2) return nullptr;
    if (list2->val < list1->val) swap(list1, list2);
    list1->next = list1->next ? mergeTwoLists(list1->next, list2) : list2;
    return list1;
  }
};
