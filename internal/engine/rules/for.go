package rules

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// For limits all of a file to some repositories, some paths, or both.
type For struct {
	Repositories Wildcards `yaml:"repositories,omitempty"`
	Paths        Globs     `yaml:"paths,omitempty"`
}

// Target is the repository that a set is made for. With the zero value every file applies, as when files are checked.
type Target struct {
	// Repository is its name, without the owner's.
	Repository string
	// Mode is the one that applies where no layer sets any.
	Mode Mode
}

// Zone is what a file with for: paths sets for these.
type Zone struct {
	Paths     Globs
	Mode      Mode
	Threshold Threshold
}

// At returns the mode and the threshold that zones give a path. Each is empty if none does.
func (s *Set) At(path string) (mode Mode, threshold Threshold) {
	for _, zone := range s.Zones {
		if path != "" && zone.Paths.Match(path) {
			mode, threshold = cmp.Or(zone.Mode, mode), cmp.Or(zone.Threshold, threshold)
		}
	}
	return mode, threshold
}

// Says reports whether some rule or some folder has this mode, whatever the set's is.
func (s *Set) Says(mode Mode) bool {
	if s.Locked != nil && (s.Locked.Mode == mode || s.Locked.Says(mode)) {
		return true
	}
	return slices.ContainsFunc(s.Zones, func(z Zone) bool { return z.Mode == mode }) || slices.ContainsFunc(s.Rules, func(r *Rule) bool {
		return r.Mode == mode || slices.ContainsFunc(r.Local, func(l LocalOverride) bool { return l.Mode == mode })
	})
}

// readFor reads the key for. A file whose limit can't be read applies nowhere, and so loses all its keys.
func (d *decoder) readFor(f *layerFile) {
	for _, p := range new(reporter).pairs(f.root) {
		key := strings.ToLower(p.key.Value)
		if key != "for" && (!misspells(key, "for") || child(p.value, "paths") == nil && child(p.value, "repositories") == nil) {
			continue
		}
		limit, ok := decodeAs[For](d, p.value, "for")
		if ok && key == "for" && len(limit.Paths)+len(limit.Repositories) > 0 {
			f.settings.For = For{orList(limit.Repositories, nil), orList(limit.Paths, nil)}
			if slices.ContainsFunc(limit.Repositories, func(name string) bool { return strings.Contains(name, "/") }) {
				d.warnf(child(p.value, "repositories"), "a repository is named without its owner, so a name with a / matches none")
			}
			d.limit = f.settings.For.Paths
			continue
		}
		d.errorf(p.key, "the file does not apply until it says what it is for, as in for: {paths: [billing/], repositories: [shop]}")
		f.root = &yaml.Node{Kind: yaml.MappingNode}
	}
}

// misspells reports whether a key is one slip away from the wanted one.
func misspells(key, wanted string) bool {
	return len(key) <= len(wanted)+1 && distance(key, wanted) == 1
}

// appliesTo is false for a file that is meant for other repositories.
func (f *layerFile) appliesTo(repository string) bool {
	return !f.withheld && (repository == "" || f.settings.For.Repositories.Hold(repository))
}

// narrowness orders the files of a layer, so that what is said of some repositories or paths wins over what is said of all.
func (f *layerFile) narrowness() int {
	switch {
	case f.settings.For.Paths != nil:
		return 2
	case f.settings.For.Repositories != nil:
		return 1
	}
	return 0
}

// PublicPart returns the layer without the files that lack public: true. It is nil if none is left.
func (l *Layer) PublicPart() *Layer {
	if l == nil || !slices.ContainsFunc(l.files, func(f *layerFile) bool { return f.settings.Public }) {
		return nil
	}
	part := *l
	part.problems = slices.DeleteFunc(slices.Clone(l.problems), func(p Problem) bool {
		return !slices.ContainsFunc(l.files, func(f *layerFile) bool { return f.Name == p.File })
	})
	part.files = make([]*layerFile, len(l.files))
	for i, f := range l.files {
		part.files[i] = new(*f)
		part.files[i].withheld = !f.settings.Public
	}
	return &part
}

// Problems lists those that ParseLayer found in the files which apply to a repository. The layer may be nil.
func (l *Layer) Problems(repository string) []Problem {
	if l == nil {
		return nil
	}
	return l.ofApplying(l.problems, repository)
}

func (l *Layer) ofApplying(problems []Problem, repository string) []Problem {
	left := map[string]bool{}
	for _, f := range l.files {
		left[f.Name] = !f.appliesTo(repository)
	}
	return slices.DeleteFunc(slices.Clone(problems), func(p Problem) bool { return left[p.File] })
}
