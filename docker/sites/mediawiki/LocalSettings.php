<?php
require '/srv/wiki/installed/LocalSettings.php';
require_once __DIR__ . '/turn.php';

if ( in_array( MW_ENTRY_POINT, [ 'index', 'api' ], true ) ) {
	takeTurn();
}

// The clock stands still. Some lists count back from the real date all the same, so they reach back 50 years.
Wikimedia\Timestamp\ConvertibleTimestamp::setFakeTime( '20250514100000' );
$wgRCMaxAge = 18250 * 86400;
$wgDefaultUserOptions['rcdays'] = 18250;
$wgDefaultUserOptions['watchlistdays'] = 18250;
// These caches tell new from old by the clock.
$wgCachePages = false;
$wgParserCacheType = CACHE_NONE;

$wgServer = rtrim( getenv( 'BASE_URL' ), '/' );
$wgArticlePath = '/wiki/$1';
$wgUsePathInfo = true;
$wgLogos = [ '1x' => '/assets/logo.svg' ];
$wgFavicon = '/assets/logo.svg';
$wgDefaultSkin = 'vector';
$wgLocaltimezone = 'UTC';

$wgGroupPermissions['*']['edit'] = false;
$wgGroupPermissions['*']['createaccount'] = false;
$wgUseRCPatrol = false;
$wgUseNPPatrol = false;
$wgDefaultUserOptions['watchdefault'] = 0;
$wgDefaultUserOptions['watchcreations'] = 0;

// Nothing waits on a network, a queue or a limit.
$wgEnableEmail = false;
$wgPingback = false;
$wgJobRunRate = 0;
$wgRateLimits = [];
$wgPasswordAttemptThrottle = [];

// Nothing in the browser polls or goes by a timer.
$wgAjaxEditStash = false;
$wgResourceLoaderStorageEnabled = false;
$wgDefaultUserOptions['rcenhancedfilters-disable'] = 1;
$wgDefaultUserOptions['wlenhancedfilters-disable'] = 1;
$wgResourceModules['lasting-notices'] = [
	'localBasePath' => __DIR__ . '/assets',
	'remoteBasePath' => '/assets',
	'scripts' => 'lasting-notices.js',
	'dependencies' => 'mediawiki.notification',
];
$wgHooks['BeforePageDisplay'][] = static function ( $page ) {
	$page->addModules( 'lasting-notices' );
};

$wgMainCacheType = CACHE_NONE;
$wgSessionCacheType = CACHE_DB;
$wgObjectCacheSessionExpiry = 86400;
$wgCacheDirectory = '/srv/wiki/cache';
$wgLocalisationCacheConf['store'] = 'array';
$wgDBerrorLog = 'php://stderr';
$wgDebugLogGroups = [ 'exception' => 'php://stderr', 'fatal' => 'php://stderr' ];
