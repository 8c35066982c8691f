// judge: expect TLE
// Scans ahead from each day.
class Solution {
  public int[] dailyTemperatures(int[] temperatures) {
    int[] waits = new int[temperatures.length];
    for (int i = 0; i < waits.length; i++) {
      int j = i + 1;
      while (j < waits.length && temperatures[j] <= temperatures[i]) j++;
      waits[i] = j < waits.length ? j - i : 0;
    }
    return waits;
  }
}
