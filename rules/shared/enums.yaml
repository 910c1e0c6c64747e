# A member in the declaration of an enum. Its parent is the body, and that one's parent the declaration.
utils:
  java: {enum-member: {kind: enum_constant}}
  kotlin: {enum-member: {kind: enum_entry}}
  csharp: {enum-member: {kind: enum_member_declaration}}
  php: {enum-member: {kind: enum_case}}
  rust: {enum-member: {kind: enum_variant}}
  typescript: {enum-member: {kind: [enum_assignment, property_identifier], inside: {kind: enum_body}}}
