package rules

import "testing"

func TestSubstitute(t *testing.T) {
	got := Substitute(`${a} ${b|or so} \${c} ${ d} ${e`, func(r Reference) string { return "<" + r.Name + ":" + r.Fallback + ">" })
	if want := `<a:> <b:or so> \${c} ${ d} ${e`; got != want {
		t.Errorf("got %s", got)
	}
}
