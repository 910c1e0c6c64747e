package rules

import (
	"reflect"
	"strings"
	"sync"

	"pr-walkthrough/internal/engine/pattern"
)

// Key is one key of a mapping in a rules file.
type Key struct {
	Name     string
	Required bool
	Type     reflect.Type
	index    []int
}

var keysByType sync.Map

// Keys lists the keys of one of the grammar's structs, in their order. The list is shared, and must not be changed.
func Keys(t reflect.Type) []Key {
	stored, _ := keysByType.Load(t)
	if keys, known := stored.([]Key); known {
		return keys
	}
	var keys []Key
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if name != "" && name != "-" {
			keys = append(keys, Key{name, options == "", field.Type, field.Index})
		}
	}
	keysByType.Store(t, keys)
	return keys
}

// ShortKey names the key that a plain string stands for in place of a whole mapping of type t, if any.
func ShortKey(t reflect.Type) string {
	switch t {
	case reflect.TypeFor[Condition]():
		return "match"
	case reflect.TypeFor[Example]():
		return "code"
	case reflect.TypeFor[Disable]():
		return "rule"
	case reflect.TypeFor[pattern.Code]():
		return "context"
	}
	return ""
}

// Choices lists the values of a key that takes only certain words.
func Choices(key string) []string {
	switch key {
	case "part":
		return words(Context, Decision, Safety, Outcome)
	case "mode":
		return words(ModeComment, ModeRequest, ModeObserve)
	case "threshold":
		return words(ThresholdChanges, ThresholdLines, ThresholdNormal, ThresholdAny)
	case "where":
		return words(Scopes()...)
	case "lines":
		return words(LineSets()...)
	case "languages":
		return Languages()
	case "kinds":
		return Kinds()
	case "in":
		return Views()
	case "status":
		return []string{"added", "modified", "removed", "renamed", "copied"}
	case "step":
		return []string{StepCreate, StepDrop, StepAlter, StepRename, StepRestate}
	case "reach":
		return []string{ReachInside, ReachAfter, ReachDeclaration, ReachFile}
	case "when", "is":
		return []string{WhenAdded, WhenRemoved, WhenChanged}
	case "direction":
		return []string{"up", "down"}
	case "shows":
		return []string{Guarded, Tested, Risked}
	}
	return nil
}

// Range gives the least and the greatest value of a key that takes a number.
func Range(key string) (least, greatest int) {
	switch key {
	case "version":
		return 1, Version
	case "weight":
		return 1, 100
	case "max_questions":
		return 1, maxQuestions
	}
	return 1, 100_000
}

func words[W ~string](values ...W) []string {
	list := make([]string, len(values))
	for i, v := range values {
		list[i] = string(v)
	}
	return list
}
