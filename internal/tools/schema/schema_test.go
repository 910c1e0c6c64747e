package schema

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
)

func TestCommittedSchemaIsCurrent(t *testing.T) {
	want, err := JSON()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../../../rules.schema.json")
	if err != nil || !bytes.Equal(bytes.ReplaceAll(got, []byte("\r"), nil), want) {
		t.Errorf("run: go run ./cmd/pr-walkthrough rules schema > rules.schema.json (%v)", err)
	}
}

func TestEveryKeyIsDescribed(t *testing.T) {
	text, err := JSON()
	var root node
	if err != nil || json.Unmarshal(text, &root) != nil {
		t.Fatalf("no JSON: %v", err)
	}
	root.Definitions["File"] = &root
	for name, object := range root.Definitions {
		for key, value := range object.Properties {
			if value.Description == "" {
				t.Errorf("%s.%s needs a sentence in describe.go", name, key)
			}
		}
	}
}
