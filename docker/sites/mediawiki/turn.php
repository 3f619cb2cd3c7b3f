<?php
/**
 * Waits until no other page is being served, and keeps the turn to the end of this request.
 * MediaWiki goes on writing after it has answered, and the next page or hook must see all of that.
 */
function takeTurn(): void {
	static $lock;
	$lock = fopen( '/srv/wiki/turn.lock', 'c' );
	flock( $lock, LOCK_EX );
}
