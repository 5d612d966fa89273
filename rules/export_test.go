package rules

var ErrAmbiguous = errAmbiguous
