import type { ComponentType } from "react";

import type { Office } from "@/api/types";

import { CatalogStep, DoneStep, DraftStep, PublishStep } from "./catalogSteps";
import { FranchiseeStep, ImportStep, KeyStep, LegalEntityStep, OpenStep, RestaurantsStep } from "./iikoSteps";
import type { StepProps } from "./setup";

const step = <Name extends string>(
  name: Name,
  Body: ComponentType<StepProps>,
  needs: string[],
  office?: Office,
) => ({
  name,
  Body,
  needs,
  office,
});

export const STEPS = [
  step("FRANCHISEE", FranchiseeStep, ["franchise.write"], "admin"),
  step("LEGAL_ENTITY", LegalEntityStep, ["legal_entity.write"]),
  step("KEY", KeyStep, ["franchise.read", "secrets.write"]),
  step("RESTAURANTS", RestaurantsStep, []),
  step("OPEN", OpenStep, ["restaurant.write"]),
  step("IMPORT", ImportStep, []),
  step("DRAFT", DraftStep, ["catalog.write"], "admin"),
  step("PHOTOS", PublishStep, ["catalog.write"], "admin"),
  step("PUBLISH", PublishStep, ["catalog.write"], "admin"),
  step("CATALOG", CatalogStep, [], "franchise"),
  step("DONE", DoneStep, []),
];
