// Package typeset undoes what web pages and word processors do to chess notation.
package typeset

import "unicode"

// Plain returns the ASCII character that r stands for in notation, r itself if
// there is none, or -1 if r is invisible. It suits strings.Map.
func Plain(r rune) rune {
	switch {
	case r < 0x80:
		return r
	case r >= '‐' && r <= '―', r == '−':
		return '-'
	case r >= '♔' && r <= '♟':
		return rune("KQRBNP"[(r-'♔')%6])
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	switch r {
	case '“', '”', '„', '«', '»':
		return '"'
	case '‘', '’':
		return '\''
	case '×', 'х': // the second is Cyrillic
		return 'x'
	case 'О': // Cyrillic
		return 'O'
	case '†':
		return '+'
	case '‡':
		return '#'
	case '…':
		return '.'
	case '⁄':
		return '/'
	}
	return r
}
