package source

// dialect is how a language marks its comments and strings.
type dialect struct {
	lineComments []string
	blockOpen    string
	blockClose   string
	// quotes are tried in order, so a longer mark stands before its prefix.
	quotes []quote
	// heredoc is the mark that opens a here-document.
	heredoc string
	regexes bool
	// longStrings is set where any string may run over several lines. It is believed only of one that is assigned or passed.
	longStrings bool
	// docstrings makes a comment of a triple-quoted string that stands alone.
	docstrings bool
	// spacedComments is set where a comment mark counts only after white space.
	spacedComments bool
}

type quote struct {
	open, close string
	raw         bool
	multiline   bool
	// short is set for a character literal, which must be told from Rust's 'lifetime.
	short bool
}

func dialectOf(language Language) dialect {
	var (
		double    = quote{open: `"`, close: `"`}
		single    = quote{open: `'`, close: `'`}
		character = quote{open: `'`, close: `'`, short: true}
		triple    = quote{open: `"""`, close: `"""`, multiline: true}
		long      = quote{open: `"`, close: `"`, multiline: true}
	)
	slashes := func(quotes ...quote) dialect {
		return dialect{lineComments: []string{"//"}, blockOpen: "/*", blockClose: "*/", quotes: quotes}
	}
	hash := func(quotes ...quote) dialect { return dialect{lineComments: []string{"#"}, quotes: quotes} }
	var s dialect
	switch language {
	case Go:
		s = slashes(double, character, quote{open: "`", close: "`", raw: true, multiline: true})
	case TypeScript, JavaScript:
		s = slashes(double, single, quote{open: "`", close: "`", multiline: true})
		s.regexes = true
	case Java, Kotlin, "swift", "scala", "c", "protobuf", "prisma":
		s = slashes(triple, double, single)
	case CSharp:
		s = slashes(triple, quote{open: `@"`, close: `"`, raw: true, multiline: true}, double, character)
	case Rust:
		s = slashes(quote{open: `r#"`, close: `"#`, raw: true, multiline: true}, long, character)
	case PHP:
		s = slashes(double, single)
		s.lineComments, s.heredoc, s.longStrings = []string{"//", "# "}, "<<<", true
	case Python:
		s = hash(triple, quote{open: `'''`, close: `'''`, multiline: true}, double, single)
		s.docstrings = true
	case Ruby:
		s = hash(double, single)
		s.heredoc, s.regexes, s.longStrings = "<<", true, true
	case "graphql", "elixir":
		s = hash(triple, double)
	case "shell", "yaml", "toml", "dockerfile", "properties":
		s = hash(double, single)
		s.spacedComments = true
	case "terraform":
		s = slashes(double)
		s.lineComments = []string{"//", "#"}
	case SQL:
		s = slashes(quote{open: `'`, close: `'`, raw: true})
		s.lineComments = []string{"--"}
	case "json":
		s = slashes(double)
	case "css":
		s = slashes(double, single)
		s.spacedComments = true
	case "markup":
		s = dialect{blockOpen: "<!--", blockClose: "-->"}
	}
	return s
}
