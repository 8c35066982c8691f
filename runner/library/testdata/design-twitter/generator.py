# Makes calls among few enough users that feeds fill up, with unfollows that mostly undo a follow.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        calls = 1 + max(14 * size, size * size * 2 // 5)
        users = rng.sample(range(1, 501), [2, 4, max(3, size // 3), max(6, 5 * size)][seed % 4])
        tweet_ids = rng.sample(range(10001), calls)
        methods = ["postTweet", "getNewsFeed", "follow", "unfollow"]
        names = [*rng.choices(methods, [4, 2, 3, 1], k=calls - 1), "getNewsFeed"]
        arguments = []
        follows: list[list[int]] = []
        for name in names:
            pair = rng.sample(users, 2)
            if name == "postTweet":
                arguments.append([pair[0], tweet_ids.pop()])
            elif name == "getNewsFeed":
                arguments.append(pair[:1])
            elif name == "follow":
                follows.append(pair)
                arguments.append(pair)
            else:
                arguments.append(rng.choice(follows) if follows and rng.random() < 0.7 else pair)
        return json.dumps([["Twitter", *names], [[], *arguments]])
