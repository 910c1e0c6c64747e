package match

import (
	"regexp"
	"testing"
)

func TestModifiersOfAReference(t *testing.T) {
	for _, c := range []struct {
		capture, modifier, text string
		want                    bool
	}{
		{"order.isExpired()", "any_word", "Fix the expiry of carts", true},
		{"self.items", "any_word", "Count each item once", true},
		{"this.max != null", "any_word", "Fix this null maximum", false},
		{"order.isExpired()", "any_word", "Speed up the search", false},
		{"order.isExpired()", "longest_name", "if o.is_expired:", true},
		{"order.isExpired()", "longest_name", "save(order)", false},
		{"cart === undefined", "longest_name", "x = undefined", false},
		{"1 > 2", "longest_name", "1 > 2", false},
		{"", "any_case", "anything", false},
	} {
		if got := regexp.MustCompile(expressionFor(c.capture, c.modifier)).MatchString(c.text); got != c.want {
			t.Errorf("%s of %q in %q: got %v", c.modifier, c.capture, c.text, got)
		}
	}
}
