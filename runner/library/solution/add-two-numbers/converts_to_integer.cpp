// judge: expect WA, RE
// Turns the lists into numbers, which overflow beyond 18 digits.
class Solution {
 public:
  ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) {
    return ToList(ToNumber(l1) + ToNumber(l2));
  }

 private:
  long long ToNumber(ListNode* node) { return node ? node->val + 10 * ToNumber(node->next) : 0; }
  ListNode* ToList(long long n) { return new ListNode(n % 10, n > 9 ? ToList(n / 10) : nullptr); }
};
