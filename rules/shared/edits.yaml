# What the rules about an unexplained edit share.
define:
  # A title that says that something is meant to go, or to be let through.
  edit_meant: '(?i:revert|remov|delet|\bdrop|deprecat|clean.?up|unused|dead code|no longer|get rid|\ballow|optional|relax|loosen|\bskip|\bdon.?t\b|do not|\bstop\b)'
  # Code that only draws, or that a person runs by hand.
  edit_no_stake: '(?i:(?:^|/)(?:static|assets|wwwroot|public|frontend|ui(?:-\w+)?|components?|hooks/use[\w-]+\.\w+|javascript|resources/js|web/src|scripts?|tools|e2e|playwright)(?:/|$)|\.rake$|telemetry|metrics|monitoring|tracing)'
  # Tests that decide nothing about the data: errors, logging, types and feature switches.
  edit_plumbing: '(?i:\b(?:\w?err|error|ok|debug\w*|logger|typeof|instanceof|isinstance|ModelState|is_err)\b|feature|flipper|\blet |:=|cancellation|\benv\b)'
