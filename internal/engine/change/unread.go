package change

// Unread is the part of a change whose lines its source withheld.
type Unread struct {
	// Unlisted counts files of which nothing is known.
	Unlisted int
	// NoPatch lists files of which only the path is known.
	NoPatch []string
}

// Unread says what of the change could not be read.
func (c Change) Unread() Unread {
	unread := Unread{Unlisted: c.Unlisted}
	for _, f := range c.Files {
		if f.NoPatch {
			unread.NoPatch = append(unread.NoPatch, f.Path)
		}
	}
	return unread
}
