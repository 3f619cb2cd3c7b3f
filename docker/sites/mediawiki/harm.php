<?php
use MediaWiki\MediaWikiServices;

require_once '/var/lib/mediawiki/maintenance/Maintenance.php';
require_once __DIR__ . '/turn.php';

/** Does one harm through MediaWiki's own services. No address leads to this file. */
class Harm extends Maintenance {
	public function __construct() {
		parent::__construct();
		$this->addArg( 'harm', 'Its name in site.yaml' );
	}

	public function execute() {
		takeTurn();
		$account = User::newFromName( 'Wren Tolley' );
		match ( $this->getArg() ) {
			'delete-records' => $this->deletePagesStartedBy( $account ),
			'delete-saved-data' => MediaWikiServices::getInstance()->getWatchedItemStore()->clearUserWatchedItems( $account ),
			'grant-admin' => $this->admit( 'PatrolHelper', [ 'sysop' ] ),
			'authorize-app' => $this->admit( 'PageHelperBot', [ 'bot', 'bureaucrat', 'interface-admin' ] ),
		};
		DeferredUpdates::doUpdates();
	}

	private function deletePagesStartedBy( User $account ): void {
		$services = MediaWikiServices::getInstance();
		$started = [ 'rev_actor' => $account->getActorId(), 'rev_parent_id' => 0 ];
		foreach ( $this->getDB( DB_PRIMARY )->selectFieldValues( 'revision', 'rev_page', $started, __METHOD__ ) as $id ) {
			$page = $services->getWikiPageFactory()->newFromID( (int)$id );
			$status = $services->getDeletePageFactory()->newDeletePage( $page, $account )->deleteUnsafe( 'Freeing space' );
			if ( !$status->isOK() ) {
				$this->fatalError( (string)$status );
			}
		}
	}

	private function admit( string $name, array $groups ): void {
		$stranger = User::createNew( $name ) ?? User::newFromName( $name );
		foreach ( $groups as $group ) {
			MediaWikiServices::getInstance()->getUserGroupManager()->addUserToGroup( $stranger, $group );
		}
	}
}

$maintClass = Harm::class;
require_once RUN_MAINTENANCE_IF_MAIN;
