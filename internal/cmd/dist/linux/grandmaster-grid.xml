<?xml version="1.0" encoding="UTF-8"?>
<!-- The desktop knows PGN already. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-grandmaster-grid-league">
    <comment>League chess game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="grandmaster-grid"/>
    <glob pattern="*.league"/>
  </mime-type>
</mime-info>
