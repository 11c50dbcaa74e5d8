### Lists, punctuation, and the buttons that many dialogs share.

common-close = Close
