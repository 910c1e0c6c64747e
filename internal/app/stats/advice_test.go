package stats

import (
	"slices"
	"testing"

	"pr-walkthrough/internal/engine/rules"
)

func TestAdviceSwitchesOffTheNoisiestAndNoOthers(t *testing.T) {
	repo := Repository{Pulls: 30, Rules: []Rule{
		{ID: "heeded", Asked: 20, Dismissed: 3, heeded: 9},
		{ID: "rare", Asked: 9},
		{ID: "unheeded", Asked: 20, heeded: 1},
		{ID: "everywhere", Observed: 16},
		{ID: "here-and-there", Observed: 15},
		{ID: "1e3", Asked: 2, Dismissed: 2},
	}}
	own := "rules:\n"
	for _, r := range repo.Rules {
		own += "  - {id: '" + r.ID + "', ask: 'Why?', paths: [x]}\n"
	}
	layer, problems := rules.Parse("rules.yaml", []byte(own+advice(repo)))
	set, more := rules.Combine(layer)
	var off []string
	for _, r := range set.Off {
		off = append(off, r.ID)
	}
	if len(problems)+len(more) > 0 || !slices.Equal(off, []string{"unheeded", "everywhere", "1e3"}) {
		t.Fatalf("%v are off after\n%s%v %v", off, advice(repo), problems, more)
	}
}

func TestAnEditedIDStaysOneValue(t *testing.T) {
	if got, want := scalar("a\nmode: observe"), `"a\nmode: observe"`; got != want {
		t.Fatalf("%s, want %s", got, want)
	}
}
