package syntax

// #include "child.h"
import "C"

import (
	"strings"
	"sync"
	"unsafe"

	_ "github.com/tree-sitter-grammars/tree-sitter-kotlin/bindings/go" // child.c calls the grammars.
	sitter "github.com/tree-sitter/go-tree-sitter"
	_ "github.com/tree-sitter/tree-sitter-c-sharp/bindings/go"
	_ "github.com/tree-sitter/tree-sitter-go/bindings/go"
	_ "github.com/tree-sitter/tree-sitter-java/bindings/go"
	_ "github.com/tree-sitter/tree-sitter-javascript/bindings/go"
	_ "github.com/tree-sitter/tree-sitter-php/bindings/go"
	_ "github.com/tree-sitter/tree-sitter-python/bindings/go"
	_ "github.com/tree-sitter/tree-sitter-ruby/bindings/go"
	_ "github.com/tree-sitter/tree-sitter-rust/bindings/go"
	_ "github.com/tree-sitter/tree-sitter-typescript/bindings/go"
)

const (
	childMarker   = C.CHILD_MARKER
	exitOutOfTime = C.EXIT_OUT_OF_TIME
	flagMissing   = C.FLAG_MISSING
	flagHasError  = C.FLAG_HAS_ERROR
	recordSize    = C.sizeof_struct_record
)

// grammar holds a language's names for kinds and fields. Reading them runs none of the grammar's code on any input.
type grammar struct {
	kinds     []kind // by number; the last one is ERROR
	named     map[string]KindID
	fields    []string // by number; 0 is no field
	loadsOnce sync.Once
}

type kind struct {
	name  string
	named bool
	roles role
	// id is the first number with this name, as a grammar may have several.
	id KindID
}

var grammars [len(languages)]grammar

func (l Language) grammar() *grammar {
	g := &grammars[l]
	g.loadsOnce.Do(func() { g.load(l) })
	return g
}

func (g *grammar) load(l Language) {
	tables := sitter.NewLanguage(unsafe.Pointer(C.grammar_of(C.uint32_t(l)))) //nolint:unconvert // cgo's type differs by compiler.
	roles := languages[l].roles.byKind()
	g.named = map[string]KindID{}
	for number := range uint16(tables.NodeKindCount()) {
		k := kind{name: tables.NodeKindForId(number), named: tables.NodeKindIsNamed(number), id: KindID(number)}
		if k.named {
			if _, seen := g.named[k.name]; !seen {
				g.named[k.name] = k.id
			}
			k.id = g.named[k.name]
			k.roles = roles[k.name] | rolesByName(k.name)
			if k.roles&block == 0 && strings.HasSuffix(k.name, "_statement") {
				k.roles |= statement
			}
		}
		g.kinds = append(g.kinds, k)
	}
	g.named[errorKind] = KindID(len(g.kinds))
	g.kinds = append(g.kinds, kind{name: errorKind, named: true, id: g.named[errorKind]})

	g.fields = []string{""}
	for number := range uint16(tables.FieldCount()) {
		g.fields = append(g.fields, tables.FieldNameForId(number+1))
	}
}
