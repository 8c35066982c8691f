import re


class Validator:
    def validate(self, s: str) -> str:
        valid = re.fullmatch("M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})", s)
        return "" if valid else "s must be a Roman numeral in the standard form"
