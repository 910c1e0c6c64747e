package main

import (
	"path/filepath"
	"strings"
	"testing"

	"pr-walkthrough/internal/testkit/gittest"
)

func TestTheSheetHoldsAtMostSoManyQuestionsOfARule(t *testing.T) {
	r := gittest.New(t)
	base := r.Commit("Start", map[string]string{"README.md": "A shop\n"})
	list := "\uFEFFrepository\tnumber\tbase\thead\r\n"
	for _, column := range []string{"total", "nick", "email"} {
		head := r.Commit("Tidy up", map[string]string{"db/migrations/" + column + ".sql": "CREATE INDEX by_" + column + " ON orders (" + column + ");\n"})
		list, base = list+filepath.Base(r.Dir)+"\t7\t"+base+"\t"+head+"\r\n", head
	}
	var sheet strings.Builder
	if err := run(t.Context(), options{clones: filepath.Dir(r.Dir), count: 10, perRule: 2}, strings.NewReader(list), &sheet); err != nil {
		t.Fatal(err)
	}
	if got := sheet.String(); !strings.HasPrefix(got, "3 questions on 3 of 3 pull requests") || strings.Count(got, "[locking-index]") != 2 {
		t.Errorf("the sheet is:\n%s", got)
	}
}

func TestAListWithoutItsColumnsIsRefused(t *testing.T) {
	err := run(t.Context(), options{}, strings.NewReader("repository,number,base,head\n"), &strings.Builder{})
	if err == nil || !strings.Contains(err.Error(), "tabs") {
		t.Errorf("got %v", err)
	}
}
