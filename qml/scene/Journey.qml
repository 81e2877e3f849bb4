import Pottery.Ui

// The name that a release had for it.
ClayTravel {}
