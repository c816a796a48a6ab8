<?xml version="1.0" encoding="UTF-8"?>
<!-- Every desktop knows PGN already. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chess-epd">
    <comment>EPD chess positions</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.epd"/>
  </mime-type>
  <mime-type type="application/x-chess-fen">
    <comment>FEN chess position</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fen"/>
  </mime-type>
  <mime-type type="application/x-chess-olive">
    <comment>Olive collection of chess problems</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.olv"/>
  </mime-type>
</mime-info>
