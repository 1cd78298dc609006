grant usage on schema api_storefront, api_service to vitrina_anon;
