import QtQuick

QtObject {
    // What a pot file calls it. Empty for bare clay.
    required property string key
    required property string name
    required property color colour
}
