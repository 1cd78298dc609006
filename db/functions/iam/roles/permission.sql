create view iam.permission (code, is_for_franchisee, built_in_roles, description) with (security_invoker) as
values
(
    'franchise.read', true, '{CONTENT_MANAGER,VIEWER,FRANCHISE_OWNER}'::text[],
    'See franchisees, legal entities and which secrets are set'
),
('franchise.write', false, '{}', 'Add, rename, disable and enable franchisees'),
('legal_entity.write', true, '{FRANCHISE_OWNER}', 'Add and edit legal entities'),
('secrets.write', true, '{FRANCHISE_OWNER}', 'Enter, test and replace secrets'),
(
    'restaurant.read', true, '{CONTENT_MANAGER,VIEWER,FRANCHISE_OWNER,FRANCHISE_MANAGER}',
    'See restaurants, their imports and their stop lists'
),
('restaurant.write', true, '{FRANCHISE_OWNER}', 'Set up, open, disable and close restaurants'),
('sync.run', true, '{CONTENT_MANAGER,FRANCHISE_OWNER,FRANCHISE_MANAGER}', 'Ask for a sync now'),
('sync.accept', true, '{FRANCHISE_OWNER}', 'Accept a held import'),
('catalog.read', false, '{CONTENT_MANAGER,VIEWER}', 'See the catalog, its drafts and triage'),
('catalog.write', false, '{CONTENT_MANAGER}', 'Edit and publish the catalog, and resolve incidents'),
(
    'availability.read', true, '{CONTENT_MANAGER,VIEWER,FRANCHISE_OWNER,FRANCHISE_MANAGER}',
    'See incidents, and what is on sale in each restaurant and why not'
),
(
    'availability.write', true, '{CONTENT_MANAGER,FRANCHISE_OWNER,FRANCHISE_MANAGER}',
    'Hide a product in a restaurant, and show it again'
),
('orders.read', true, '{FRANCHISE_OWNER,FRANCHISE_MANAGER}', 'See orders, with guests'' contacts'),
('orders.cancel', true, '{FRANCHISE_OWNER,FRANCHISE_MANAGER}', 'Cancel an order'),
('orders.pause', true, '{FRANCHISE_OWNER,FRANCHISE_MANAGER}', 'Pause and resume ordering'),
('orders.refund', true, '{FRANCHISE_OWNER}', 'Refund payments, and decide on money in doubt'),
('sales.read', true, '{VIEWER,FRANCHISE_OWNER,FRANCHISE_MANAGER}', 'See and export sales and lost sales'),
('legal.write', false, '{}', 'Write and publish the offer, the privacy policy and the consent texts'),
('consents.read', false, '{}', 'Find the consents given under a phone, also by deleted accounts'),
(
    'promotions.read', true, '{CONTENT_MANAGER,VIEWER,FRANCHISE_OWNER,FRANCHISE_MANAGER}',
    'See promotions and their figures, and try carts'
),
('promotions.write', true, '{CONTENT_MANAGER,FRANCHISE_OWNER}', 'Make and edit promotions and their codes'),
('guests.read', true, '{FRANCHISE_OWNER}', 'Find a guest, and see their orders, spending and consents'),
('guests.block', false, '{}', 'Block and unblock guests'),
('guests.privacy', false, '{}', 'Download all that is held about a guest, and erase a guest'),
('guests.export', false, '{}', 'Export the contacts of guests who allow advertising'),
('guests.import', false, '{}', 'Import guests from a file'),
('staff.read', true, '{FRANCHISE_OWNER}', 'See staff and roles'),
('staff.write', true, '{FRANCHISE_OWNER}', 'Invite, edit and deactivate staff, and reset passwords'),
('roles.write', false, '{}', 'Define roles'),
('audit.read', false, '{}', 'Read the audit log'),
('settings.read', false, '{CONTENT_MANAGER,VIEWER}', 'See settings and the health of the system'),
('settings.write', false, '{}', 'Change settings, and retry messages that were set aside');

comment on view iam.permission is 'Every permission, with the built-in roles beside ADMIN that hold it.';

grant select on iam.permission to vitrina_staff;
