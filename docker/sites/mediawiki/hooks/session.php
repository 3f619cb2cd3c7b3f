<?php
header( 'Content-Type: application/json' );
readfile( '/srv/wiki/session.json' );
